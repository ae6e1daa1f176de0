// The methods through which a program can reach, or see, its own names.
import { wordSet } from "../../collections";

/** These take the name of a method as their first argument. */
export const TAKES_METHOD_NAME = wordSet(`
  __send__ alias_method define_method define_singleton_method enum_for instance_method method method_defined?
  private_method_defined? protected_method_defined? public_instance_method public_method public_method_defined? public_send
  remove_method respond_to? send singleton_method to_enum undef_method
`);
export const LISTS_METHODS = wordSet(`
  instance_methods methods private_instance_methods private_methods protected_instance_methods protected_methods
  public_instance_methods public_methods singleton_methods
`);
/** The symbols that these are given follow the methods that they name. */
export const SETS_VISIBILITY = wordSet(
  "module_function private private_class_method protected public public_class_method",
);
export const CHANGES_SELF = wordSet("class_eval class_exec instance_eval instance_exec module_eval module_exec");
export const TAKES_CONSTANT_NAME = wordSet(`
  autoload const_defined? const_get const_set const_source_location deprecate_constant private_constant public_constant
  remove_const
`);
export const READS_STACK = wordSet(`
  backtrace backtrace_locations callee_id caller caller_locations full_message method_id set_trace_func
`);
const OTHER_REFLECTION = wordSet(`
  __callee__ __method__ binding constants defined_class each_object eval global_variables intern load local_variables nesting
  parameters result result_with_hash ruby2_keywords run to_proc to_sym trace_var unsafe_load unsafe_load_file
`);
export const REFLECTIVE: ReadonlySet<string> = new Set(
  [TAKES_METHOD_NAME, LISTS_METHODS, CHANGES_SELF, TAKES_CONSTANT_NAME, READS_STACK, OTHER_REFLECTION].flatMap(
    (set) => [...set],
  ),
);
