/** Each keyword with the token type that it gets. Keywords that the reader treats alike share one. */
export type Keywords = ReadonlyMap<string, string>;

export function typesByText(plain: string, grouped: Record<string, string>): [string, string][] {
  // As keys the types are interned, which lets a `switch` on them compare pointers.
  const ownTypes = Object.fromEntries(plain.split(/\s+/).map((word) => [word, word]));
  return [...Object.entries(ownTypes), ...Object.entries(grouped)].flatMap(([type, words]) =>
    words.split(/\s+/).map((word): [string, string] => [word, type]),
  );
}

const COMMON = typesByText(
  "auto break case continue default do else enum extern for goto if return static switch typedef while __label__",
  {
    builtin: `void char short int long float double signed unsigned _Bool _Complex __complex__ __signed__ __int128
      __int64 __float128 _Float16`,
    qualifier: `const volatile register inline _Noreturn _Thread_local thread_local __thread __inline __inline__ __const
      __volatile__ __restrict __restrict__ __extension__ _Atomic __cdecl __stdcall __fastcall __forceinline`,
    struct: "struct union",
    sizeof: "sizeof _Alignof __alignof __alignof__ __real__ __imag__",
    typeof: "typeof __typeof __typeof__ typeof_unqual",
    attribute: "__attribute__ __attribute __declspec _Alignas alignas _Pragma",
    asm: "asm __asm __asm__",
    static_assert: "static_assert _Static_assert",
    auto: "__auto_type",
  },
);

export const C_KEYWORDS: Keywords = new Map([...COMMON, ...typesByText("_Generic", { qualifier: "restrict" })]);

export const CPP_KEYWORDS: Keywords = new Map([
  ...COMMON,
  ...typesByText(
    `catch concept delete explicit export friend namespace new noexcept operator requires template this try typeid
      typename using virtual co_await`,
    {
      builtin: "bool wchar_t char8_t char16_t char32_t",
      qualifier: "constexpr consteval constinit mutable",
      struct: "class",
      access: "public protected private",
      sizeof: "alignof",
      typeof: "decltype __decltype",
      cast: "static_cast dynamic_cast const_cast reinterpret_cast",
      constant: "true false nullptr",
      return: "co_return",
      throw: "throw co_yield",
      "&&": "and",
      "||": "or",
      "!": "not",
      "!=": "not_eq",
      "^": "xor",
      "&": "bitand",
      "|": "bitor",
      "~": "compl",
      "|=": "or_eq and_eq xor_eq",
    },
  ),
]);
