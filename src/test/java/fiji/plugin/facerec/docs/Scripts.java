package fiji.plugin.facerec.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import groovy.lang.Binding;
import groovy.lang.GroovyShell;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.scijava.Context;
import org.scijava.command.CommandService;

/** Runs the manual's Java and Groovy examples, and returns what they print. */
final class Scripts {
  private Scripts() {}

  /** {@code code} is a whole class with a main method. */
  static String java(String code, Path folder) throws Exception {
    Matcher name = Pattern.compile("public (?:final )?class (\\w+)").matcher(code);
    assertTrue("A Java example must be a whole class: " + code, name.find());
    Path source = Files.write(folder.resolve(name.group(1) + ".java"), code.getBytes(UTF_8));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", source.toString());
    assertEquals(errors.toString("UTF-8"), 0, status);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      return printed(
          () ->
              loader
                  .loadClass(name.group(1))
                  .getMethod("main", String[].class)
                  .invoke(null, (Object) new String[0]));
    }
  }

  /** Stands in for Fiji's script editor, which fills the parameter {@code #@ CommandService}. */
  static String groovy(String code) throws Exception {
    try (Context context = new Context(CommandService.class)) {
      Binding binding = new Binding();
      binding.setVariable("commandService", context.service(CommandService.class));
      String script = code.replaceAll("(?m)^#@ CommandService (\\w+)$", "$1 = commandService");
      return printed(() -> new GroovyShell(binding).evaluate(script));
    }
  }

  private static String printed(Callable<?> job) throws Exception {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, "UTF-8"));
    try {
      job.call();
    } finally {
      System.setOut(console);
    }
    return printed.toString("UTF-8");
  }
}
