package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.imagej.EventThread;
import ij.Executer;
import ij.IJ;
import ij.ImagePlus;
import ij.Macro;
import ij.WindowManager;
import ij.plugin.PlugIn;
import java.awt.GraphicsEnvironment;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The plugin behind the menu entries. Its argument in plugins.config is the command's class. */
public class MenuBridge implements PlugIn {
  /** What the dialog is to start from, on a thread that repeats a run. */
  private static final ThreadLocal<@Nullable RunValues> EARLIER = new ThreadLocal<>();

  /** Goes through ImageJ's menu, which makes a new job and tells the Recorder. */
  static void askWith(String label, RunValues values) {
    Runnable command =
        () -> {
          EARLIER.set(values);
          new Executer(label).run();
        };
    new Thread(command, label).start();
  }

  /** The command that the entry's argument names. */
  public Job job(String className) {
    try {
      return Class.forName(className).asSubclass(Job.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("plugins.config names no command: " + className, e);
    }
  }

  @Override
  public final void run(String argument) {
    String macroOptions = Macro.getOptions();
    Job job = null;
    try {
      job = job(argument);
      if (macroOptions == null && !GraphicsEnvironment.isHeadless() && job.hasDialog()) {
        askAndRun(job, () -> job(argument));
      } else {
        run(job, macroOptions);
      }
    } catch (CancellationException e) {
      String status = Failure.label(job) + " was stopped";
      IJ.resetEscape();
      EventThread.run(() -> IJ.showStatus(status));
      Macro.abort();
    } catch (Throwable e) {
      if (stopsMacro(e)) {
        throw e;
      }
      Failure.report(e, job, macroOptions == null ? "" : macroOptions);
    }
  }

  /** These are how the Script Editor and ImageJ stop a macro. */
  private static boolean stopsMacro(Throwable e) {
    return e instanceof ThreadDeath || Macro.MACRO_CANCELED.equals(e.getMessage());
  }

  private static void run(Job job, @Nullable String macroOptions) {
    ImagePlus active = WindowManager.getCurrentImage();
    Recording recording = new Recording(job.label());
    if (macroOptions != null) {
      job.options().read(macroOptions);
    }
    boolean fromMenu = macroOptions == null && !IJ.isMacro();
    job.options().supplyInput(fromMenu ? DataSets.toOffer(active) : active);
    run(job, recording, active);
  }

  /** A run that fails comes back to the dialog, which keeps what was entered. */
  private static void askAndRun(Job blank, Supplier<Job> jobs) {
    ImagePlus active = WindowManager.getCurrentImage();
    Recording recording = new Recording(blank.label());
    RunValues earlier = EARLIER.get();
    ImagePlus offered = DataSets.toOffer(active);
    blank.options().supplyInput(offered);
    OptionsDialog dialog = EventThread.get(() -> new OptionsDialog(jobs, offered, earlier));
    String failure = null;
    while (true) {
      String shown = failure;
      Job job = EventThread.get(() -> dialog.ask(shown)).orElseThrow(CancellationException::new);
      try {
        job.markFromDialog();
        run(job, recording, active);
        return;
      } catch (RuntimeException | OutOfMemoryError e) {
        if (e instanceof CancellationException || stopsMacro(e)) {
          throw e;
        }
        Failure.logIfUnexpected(e);
        failure = Failure.describe(e);
      }
    }
  }

  private static void run(Job job, Recording recording, @Nullable ImagePlus active) {
    job.begin();
    recording.run(job, active);
    Remembered.ran(job);
  }
}
