import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.tools.*;

/** Compiles and runs the program in each folder given, in a class loader of its own, and leaves the outcome there. */
public class RunAll {
    public static void main(String[] folders) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager disk = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        disk.setLocation(StandardLocation.CLASS_PATH, List.of());
        for (String name : folders) {
            Path folder = Path.of(name);
            try (PrintStream out = new PrintStream(folder.resolve("stdout").toFile(), StandardCharsets.UTF_8);
                 PrintStream err = new PrintStream(folder.resolve("stderr").toFile(), StandardCharsets.UTF_8)) {
                System.setOut(out);
                System.setErr(err);
                Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
                if (compile(compiler, disk, folder, classes) && run(classes)) Files.createFile(folder.resolve("ok"));
            }
        }
        System.exit(0);
    }

    static boolean compile(JavaCompiler compiler, StandardJavaFileManager disk, Path folder,
                           Map<String, ByteArrayOutputStream> classes) throws IOException {
        List<JavaFileObject> sources = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.filter(path -> path.toString().endsWith(".java")).sorted()
                .forEach(path -> disk.getJavaFileObjects(path).forEach(sources::add));
        }
        JavaFileManager memory = new ForwardingJavaFileManager<>(disk) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(folder.resolve("class").toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        return compiler.getTask(null, memory, null, List.of("-proc:none", "-nowarn"), null, sources).call();
    }

    static boolean run(Map<String, ByteArrayOutputStream> classes) throws InterruptedException {
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] bytes = classes.get(name).toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        boolean[] finished = {false};
        Thread program = new Thread(() -> {
            try {
                mainOf(classes.keySet(), loader).invoke(null, (Object) new String[0]);
                finished[0] = true;
            } catch (Throwable failure) {
                failure.printStackTrace();
            }
        }, "main");
        program.setContextClassLoader(loader);
        program.start();
        program.join(30_000);
        return finished[0];
    }

    static Method mainOf(Set<String> names, ClassLoader loader) throws ReflectiveOperationException {
        for (String name : names) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (!method.getName().equals("main")) continue;
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException("main");
    }
}
