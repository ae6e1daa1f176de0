import type { Language } from "faceoff-rename";

export const EXAMPLES: Record<Language, { title: string; code: string; donor: string }> = {
  python: {
    title: "Python",
    code: `from collections import deque

class Window:
    def __init__(self, size):
        self.recent = deque(maxlen=size)

    def average(self, reading):
        self.recent.append(reading)
        total = sum(self.recent)
        return total / len(self.recent)

smoother = Window(size=3)
for sample in [4, 8, 15, 16]:
    print(smoother.average(sample))`,
    donor: `class Mailer:
    def deliver(self, address, subject):
        header = f"To: {address}"
        for attempt in range(3):
            receipt = post(header, subject)`,
  },
  javascript: {
    title: "JavaScript",
    code: `export function centre(points) {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x / points.length;
    y += point.y / points.length;
  }
  return { x, y };
}

const distance = ({ x, y }) => Math.hypot(x, y);
console.log(distance(centre([{ x: 3, y: 4 }])));`,
    donor: `function greet(user, locale, formal) {
  const title = formal ? user.title : "";
  const phrase = translate("hello", locale);
  const message = [phrase, title, user.name].join(" ");
}`,
  },
  typescript: {
    title: "TypeScript",
    code: `interface Group<Item> {
  key: string;
  members: Item[];
}

function largest<Item>(groups: Group<Item>[]): string {
  let best = groups[0];
  for (const group of groups) {
    if (group.members.length > best.members.length) best = group;
  }
  return best.key;
}`,
    donor: `function bake<Dough, Bread>(batch: Dough): Bread {
  const oven = preheat(220);
  const loaf: Bread = oven.run(batch);
  return loaf;
}`,
  },
  java: {
    title: "Java",
    code: `class Primes {
    static boolean isPrime(int number) {
        for (int divisor = 2; divisor * divisor <= number; divisor++) {
            if (number % divisor == 0) return false;
        }
        return number > 1;
    }

    public static void main(String[] args) {
        System.out.println(isPrime(97));
    }
}`,
    donor: `class Library {
    void lend(Book book, Reader reader) {
        Date dueDate = reader.borrow(book);
    }
}`,
  },
  go: {
    title: "Go",
    code: `package main

import "fmt"

func CountWords(words []string) map[string]int {
\tcounts := map[string]int{}
\tfor _, word := range words {
\t\tcounts[word]++
\t}
\treturn counts
}

func main() {
\tfmt.Println(CountWords([]string{"to", "be", "to"}))
}`,
    donor: `func launch(rocket Rocket) error {
\tfuel := rocket.Fill()
\terr := rocket.Ignite(fuel)
\treturn err
}`,
  },
  ruby: {
    title: "Ruby",
    code: `class Phrase
  def initialize(text)
    @text = text
  end

  def palindrome?
    letters = @text.downcase.scan(/[a-z]/)
    letters == letters.reverse
  end
end

puts Phrase.new("Never odd or even").palindrome?`,
    donor: `class Garden
  def water(plant)
    litres = plant.height / 10
  end
end`,
  },
  php: {
    title: "PHP",
    code: `<?php
function slugify(string $title, string $separator = "-"): string
{
    $words = preg_split('/\\W+/', strtolower($title));
    return implode($separator, array_filter($words));
}

$slug = slugify("Hello, World", separator: "_");
echo "/posts/$slug\\n";`,
    donor: `<?php
function refund($order, $amount) {
    $balance = $order->paid - $amount;
    $voucher = issue($balance);
}`,
  },
  c: {
    title: "C",
    code: `#include <stdio.h>

static int gcd(int first, int second) {
    while (second != 0) {
        int remainder = first % second;
        first = second;
        second = remainder;
    }
    return first;
}

int main(void) {
    printf("%d\\n", gcd(84, 36));
}`,
    donor: `void paint(char *canvas, int colour) {
    for (int pixel = 0; pixel < 256; pixel++) {
        canvas[pixel] = colour;
    }
}`,
  },
  cpp: {
    title: "C++",
    code: `#include <iostream>
#include <vector>

template <typename Number>
Number sumOfSquares(const std::vector<Number>& values) {
    Number total{};
    for (const auto& value : values) total += value * value;
    return total;
}

int main() {
    std::cout << sumOfSquares<int>({1, 2, 3}) << "\\n";
}`,
    donor: `template <typename Track>
void play(std::vector<Track>& album) {
    int volume = 7;
    for (auto& song : album) song.start(volume);
}`,
  },
};
