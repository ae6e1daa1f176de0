import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.tools.*;
import jdk.internal.org.objectweb.asm.*;
import jdk.internal.org.objectweb.asm.commons.*;
import jdk.internal.org.objectweb.asm.tree.*;
import jdk.internal.org.objectweb.asm.util.*;

/**
 * Compiles each folder of a JDK module's sources, and prints the classes whose instructions differ from those of the
 * first folder. The compiled classes and their members are compared by position, so a call that reaches another
 * method differs, whatever the names.
 */
public class SameInstructions extends Remapper {
    final Map<String, ClassNode> classes = new LinkedHashMap<>();
    final Map<String, String> positions = new HashMap<>();

    public static void main(String[] args) throws IOException {
        Map<String, String> original = new SameInstructions().listings(args[0], args[1]);
        for (String folder : List.of(args).subList(2, args.length)) {
            Map<String, String> renamed = new SameInstructions().listings(args[0], folder);
            if (!renamed.keySet().equals(original.keySet())) System.out.println(folder + " has other classes");
            original.forEach((position, listing) -> {
                if (!listing.equals(renamed.get(position))) System.out.println(folder + " differs in " + position);
            });
        }
        System.out.println(original.size());
    }

    Map<String, String> listings(String module, String folder) throws IOException {
        compile(module, folder);
        Map<String, String> listings = new TreeMap<>();
        for (ClassNode compiled : classes.values()) {
            compiled.innerClasses.clear();
            compiled.permittedSubclassesExperimental = null;
            // It compares the names of lambdas, which the compiler derives from those of methods and variables.
            compiled.methods.removeIf(method -> method.name.equals("$deserializeLambda$"));
        }
        for (ClassNode compiled : classes.values()) {
            StringWriter listing = new StringWriter();
            compiled.accept(new ClassRemapper(new TraceClassVisitor(new PrintWriter(listing)), this));
            listings.put(map(compiled.name), listing.toString());
        }
        return listings;
    }

    void compile(String module, String folder) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager disk = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<Path> sources;
        try (Stream<Path> paths = Files.walk(Path.of(folder))) {
            sources = paths.filter(Files::isRegularFile).sorted().toList();
        }
        Map<String, Integer> counts = new HashMap<>();
        JavaFileManager memory = new ForwardingJavaFileManager<>(disk) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject source) {
                String file = source.getName().substring(folder.length() + 1).replace(".java", "");
                return new SimpleJavaFileObject(source.toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                ClassNode compiled = new ClassNode();
                                new ClassReader(toByteArray()).accept(compiled, ClassReader.SKIP_DEBUG);
                                compiled.signature = null;
                                for (FieldNode field : compiled.fields) field.signature = null;
                                for (MethodNode method : compiled.methods) method.signature = null;
                                if (compiled.recordComponents != null) compiled.recordComponents.forEach(part -> part.signature = null);
                                classes.put(compiled.name, compiled);
                                positions.put(compiled.name, file + "#" + counts.merge(file, 1, Integer::sum));
                            }
                        };
                    }
                };
            }
        };
        List<String> options = List.of("--patch-module", module + "=" + folder, "-proc:none", "-nowarn", "-XDsuppressNotes");
        if (!compiler.getTask(null, memory, null, options, null, disk.getJavaFileObjectsFromPaths(sources)).call()) System.exit(1);
    }

    @Override
    public String map(String name) {
        return positions.getOrDefault(name, name);
    }

    @Override
    public String mapMethodName(String owner, String name, String descriptor) {
        if (name.startsWith("<")) return name;
        for (ClassNode holder : lineage(owner)) {
            for (MethodNode method : holder.methods) {
                if (method.name.equals(name) && method.desc.equals(descriptor)) return map(holder.name) + "#" + holder.methods.indexOf(method);
            }
        }
        return name;
    }

    /** A lambda implements the method of its interface, which has only one. */
    @Override
    public String mapInvokeDynamicMethodName(String name, String descriptor) {
        return classes.containsKey(Type.getReturnType(descriptor).getInternalName()) ? "implemented" : name;
    }

    /** The compiler names the fields that it adds after variables and classes. */
    @Override
    public String mapFieldName(String owner, String name, String descriptor) {
        ClassNode holder = classes.get(owner);
        if (holder == null || !name.contains("$")) return name;
        return "#" + holder.fields.stream().map(field -> field.name).toList().indexOf(name);
    }

    List<ClassNode> lineage(String name) {
        ClassNode found = classes.get(name);
        List<ClassNode> lineage = new ArrayList<>();
        if (found == null) return lineage;
        lineage.add(found);
        lineage.addAll(lineage(found.superName));
        for (String base : found.interfaces) lineage.addAll(lineage(base));
        return lineage;
    }
}
