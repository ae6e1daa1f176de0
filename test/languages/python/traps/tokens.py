#: dunder-locals: __proto__ __x__
def f(__proto__, x):
    __x__ = __proto__ + x
    return __x__
print(f(1, 2), f(__proto__=1, x=2))
#: numbers-beside-names: value
value = 2
print(1.e2, 1.E+2, 1.j, 0xfor value, 1if value else 0, 1_0.e1, 1..real, value.real, 1 .real, .5e1)
#: strings-that-hide-nothing: value
value = 2
print("a""b", 'a' "'", """a"" "" """, r"\"", rb'\'', b"\u", f"{value}{'#'}", '#', f'{value:#x}', f"{value!r:'>4}", F'''{
value
}''', rf"\{value}", f"\N{DIGIT ONE}{value}", f"{{braces}}{value}" if"a"else f"{value}")
#: gaps: value total
def total(value,  # a ( " comment
  # another
          ):  # trailing \
	if value: \
  return (value +
1)
# dedented
	return \
 0
print(total(1), total(0))
#: backslash-first: value
value = 1
\
print(value)
#: indented-backslash: value
if 1:
    \
  value = 1
    print(value)
#: non-ascii: größe naïve
größe = 1; naïve = größe; ifé = 2; éif = 3; ﬁle = 4
print(naïve, ifé, éif, file)
#: soft-keywords: subject
match = type = case = print_ = _ = 1
subject = [match]
match subject:
    case [_]: print(type, case)
match [subject]:
    case [[first]]: print(first)
match (subject):
    case _: pass
