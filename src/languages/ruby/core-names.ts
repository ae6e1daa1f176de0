import { wordSet } from "../../collections";

// The names that Ruby 3 defines before a program starts.

/** The public methods of every object. */
export const OBJECT_METHODS = wordSet(`
  __id__ __send__ class clone define_singleton_method display dup enum_for eql? equal? extend freeze frozen? hash
  inspect instance_eval instance_exec instance_of? instance_variable_defined? instance_variable_get
  instance_variable_set instance_variables is_a? itself kind_of? method methods nil? object_id private_methods
  protected_methods public_method public_methods public_send remove_instance_variable respond_to? send singleton_class
  singleton_method singleton_methods taint tainted? tap then to_enum to_s trust untaint untrust untrusted? yield_self
`);

/** The private methods of every object, which are called without a receiver. */
export const KERNEL_FUNCTIONS = wordSet(`
  Array Complex Float Hash Integer Rational String __callee__ __dir__ __method__ abort at_exit autoload autoload?
  binding block_given? caller caller_locations catch eval exec exit exit! fail fork format gem gem_original_require
  gets global_variables initialize initialize_clone initialize_copy initialize_dup iterator? lambda load
  local_variables loop method_missing open p pp print printf proc putc puts raise rand readline readlines require
  require_relative respond_to_missing? select set_trace_func singleton_method_added singleton_method_removed
  singleton_method_undefined sleep spawn sprintf srand syscall system test throw trace_var trap untrace_var warn
`);

/** What classes and modules have besides. */
export const MODULE_METHODS = wordSet(`
  alias_method allocate ancestors append_features attached_object attr attr_accessor attr_reader attr_writer
  class_eval class_exec class_variable_defined? class_variable_get class_variable_set class_variables const_added
  const_defined? const_get const_missing const_set const_source_location constants define_method deprecate_constant
  extend_object extended include include? included included_modules inherited instance_method instance_methods
  method_added method_defined? method_removed method_undefined module_eval module_exec module_function name new
  prepend prepend_features prepended private private_class_method private_constant private_instance_methods
  private_method_defined? protected protected_instance_methods protected_method_defined? public public_class_method
  public_constant public_instance_method public_instance_methods public_method_defined? refine refinements
  remove_class_variable remove_const remove_method ruby2_keywords set_temporary_name singleton_class? subclasses
  superclass undef_method undefined_instance_methods using
`);

/** What strings, numbers, collections, times, errors and their classes have besides. */
export const CORE_METHODS = wordSet(`
  abs abs2 acos acosh add add? all? all_symbols allbits? angle any? anybits? append append_as_bytes arg arity
  ascii_only? asctime asin asinh assoc at atan atan2 atanh b backtrace backtrace_locations begin between? binding
  bit_length bsearch bsearch_index bytebegin byteend byteindex byterindex bytes bytesize byteslice bytesplice call
  capitalize capitalize! captures casecmp casecmp? casefold? cause cbrt ceil ceildiv center chain chars chomp chomp!
  chop chop! chr chunk chunk_while clamp classify clear codepoints coerce collect collect! collect_concat combination
  compact compact! compare_by_identity compare_by_identity? compile concat conj conjugate corrections cos cosh count
  cover? crypt ctime curry cycle day deconstruct deconstruct_keys default default_proc delete delete! delete?
  delete_at delete_if delete_prefix delete_prefix! delete_suffix delete_suffix! denominator detailed_message detect
  difference dig digits disjoint? div divide divmod downcase downcase! downto drop drop_while dst? dump each each_byte
  each_char each_codepoint each_cons each_entry each_grapheme_cluster each_index each_key each_line each_pair
  each_slice each_value each_with_index each_with_object eager empty? encode encode! encoding end end_with? entries
  erf erfc escape even? except exception exclude_end? exp fdiv feed fetch fetch_values fill filter filter! filter_map
  find find_all find_index finite? first fixed_encoding? flat_map flatten flatten! flatten_merge floor force
  force_encoding frexp friday? full_message gamma gcd gcdlcm getbyte getgm getlocal getutc gm gmt? gmt_offset gmtime
  gmtoff grapheme_clusters grep grep_v group_by gsub gsub! has_key? has_value? hex hour hypot i id2name imag imaginary
  include? index infinite? inject insert integer? intern intersect? intersection invert isdst join keep_if key key?
  keys lambda? last last_match lazy lcm ldexp length lgamma lines ljust local local_variables localtime log log10 log2
  lstrip lstrip! magnitude map map! match match? match_length max max_by mday member? members merge merge! message min
  min_by minmax minmax_by mktime modulo mon monday? month name named_captures names nan? negative? new new_seed next
  next! next_float next_values nobits? none? nonzero? now nsec numerator oct odd? offset one? options ord
  original_message overlap? pack parameters partition peek peek_values permutation phase polar pop positive?
  post_match pow pre_match pred prepend pretty_print pretty_print_cycle prev_float produce product proper_subset?
  proper_superset? push quo quote rand random_number rassoc rationalize real real? receiver rect rectangular reduce
  regexp rehash reject reject! remainder repeated_combination repeated_permutation replace reset result reverse
  reverse! reverse_each rewind rindex rjust rotate rotate! round rpartition rstrip rstrip! ruby2_keywords
  ruby2_keywords_hash ruby2_keywords_hash? sample saturday? scan scrub scrub! sec seed select select! set_backtrace
  setbyte shift shuffle shuffle! sin singleton_method_added sinh size slice slice! slice_after slice_before slice_when
  sort sort! sort_by sort_by! source source_location spell_checker split sqrt squeeze squeeze! srand start_with?
  status step store strftime string strip strip! sub sub! subsec subset? subtract succ succ! success? sum sunday?
  superset? swapcase swapcase! take take_while tally tan tanh thursday? times to_a to_ary to_c to_f to_h to_hash to_i
  to_int to_proc to_r to_set to_str to_sym to_tty? tr tr! tr_s tr_s! transform_keys transform_keys! transform_values
  transform_values! transpose truncate try_convert tuesday? tv_nsec tv_sec tv_usec undump unicode_normalize
  unicode_normalize! unicode_normalized? union uniq uniq! unpack unpack1 unshift upcase upcase! update upto urandom
  usec utc utc? utc_offset valid_encoding? value? values values_at wday wednesday? with with_index with_object yday
  year yield zero? zip zone
`);

/** Defined without any `require`. */
export const CORE_CONSTANTS = wordSet(`
  ARGF ARGV ArgumentError Array BasicObject Bignum Binding CROSS_COMPILING Class ClosedQueueError Comparable Complex
  ConditionVariable DATA Data DidYouMean Dir ENV EOFError Encoding EncodingError Enumerable Enumerator Errno ErrorHighlight
  Exception FalseClass Fiber FiberError File FileTest Fixnum Float FloatDomainError FrozenError GC Gem Hash IO IOError
  IndexError Integer Interrupt Kernel KeyError LoadError LocalJumpError Marshal MatchData Math Method Module Monitor
  MonitorMixin Mutex NameError NilClass NoMatchingPatternError NoMatchingPatternKeyError NoMemoryError NoMethodError
  NotImplementedError Numeric Object ObjectSpace Proc Process Queue RUBY_COPYRIGHT RUBY_DESCRIPTION RUBY_ENGINE
  RUBY_ENGINE_VERSION RUBY_PATCHLEVEL RUBY_PLATFORM RUBY_RELEASE_DATE RUBY_REVISION RUBY_VERSION Ractor Random Range
  RangeError Rational RbConfig Refinement Regexp RegexpError RubyVM RuntimeError STDERR STDIN STDOUT ScriptError
  SecurityError Set Signal SignalException SizedQueue StandardError StopIteration String Struct Symbol SyntaxError
  SystemCallError SystemExit SystemStackError TOPLEVEL_BINDING Thread ThreadError ThreadGroup Time TracePoint
  TrueClass TypeError UnboundMethod UncaughtThrowError UnicodeNormalize Warning ZeroDivisionError
`);

export function isOperator(name: string): boolean {
  return /^[^\w\u0080-\uffff]/.test(name);
}

/** Whether some core class answers this call. */
export function isCoreMethod(name: string): boolean {
  return CORE_METHODS.has(name) || OBJECT_METHODS.has(name) || isOperator(name);
}
