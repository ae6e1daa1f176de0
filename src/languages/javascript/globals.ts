import { wordSet } from "../../collections";

const VALUES = wordSet(`
  alert atob blur btoa caches cancelAnimationFrame clearInterval clearTimeout close closed confirm console crypto
  decodeURI decodeURIComponent dispatchEvent document encodeURI encodeURIComponent escape event external fetch focus
  frames getComputedStyle getSelection history indexedDB innerHeight innerWidth isFinite isNaN length localStorage
  location matchMedia menubar moveBy moveTo name navigator open opener orientation origin outerHeight outerWidth parent
  parseFloat parseInt performance postMessage print process prompt queueMicrotask reportError requestAnimationFrame
  resizeBy resizeTo screen screenLeft screenTop screenX screenY scroll scrollBy scrollTo scrollX scrollY self
  sessionStorage setImmediate setInterval setTimeout status statusbar stop structuredClone toString toolbar top unescape
  window global addEventListener removeEventListener`);

const TYPES = wordSet(`
  AbortController AbortSignal Algorithm Animation Array ArrayBuffer ArrayLike AsyncGenerator AsyncIterable AsyncIterator
  Atomics Attr Audio Awaited BigInt BigInteger Blob Body Boolean Buffer Cache CallableFunction Capitalize Clipboard
  Comment Console Credential Crypto CustomEvent DataView Date Disposable Document DocumentEventMap Element Enumerator
  Error ErrorOptions EvalError Event EventListener EventSource EventTarget Exclude External Extract File FileList
  FileReader FileSystem FormData Function Gamepad Generator Geolocation Headers Highlight History IArguments Image
  ImageData ImportMeta InstanceType Intl Iterable IterableIterator Iterator IteratorResult JSON JSX JQuery Keyframe
  KeyboardEvent KeyType Location Lock Lowercase Map Math MessageEvent MouseEvent Navigator Node NodeJS NodeList
  NonNullable Notification Number Object Omit Option Parameters Partial Performance Permissions Pick Plugin Promise
  PromiseLike PropertyDescriptor PropertyKey Proxy Range RangeError Readonly ReadonlyArray ReadonlyMap ReadonlySet Record
  ReferenceError Reflect RegExp Report Request RequestInit Required Response ReturnType Screen Selection Set Storage
  String Symbol SyntaxError Text TextDecoder TextEncoder Touch Transformer TypeError URL URLSearchParams Uppercase WeakMap
  WeakRef WeakSet WebSocket Window WindowEventMap Worker XMLHttpRequest`);

const FAMILIES = /^(?:(?:HTML|SVG|CSS|DOM|IDB|RTC|WebGL)[A-Z]\w*|(?:Big)?(?:Int|Uint|Float)\d+\w*Array)$/;

/** Whether the language, browsers or Node commonly have a global of this name. */
export function isHostGlobal(name: string): boolean {
  return VALUES.has(name) || TYPES.has(name.replace(/(?<=.)Constructor$/, "")) || FAMILIES.test(name);
}

/** The parameters of the function that Node puts around a CommonJS file. */
export const COMMONJS = ["require", "module", "exports", "__filename", "__dirname"];
