def invoice_total(prices, tax_rate):
    subtotal = sum(prices)
    discount = 5 if subtotal > 100 else 0
    tax = (subtotal - discount) * tax_rate
    return subtotal - discount + tax
