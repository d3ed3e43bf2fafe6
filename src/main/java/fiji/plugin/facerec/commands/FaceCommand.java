package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.StatusBar;
import fiji.plugin.facerec.imagej.bridge.OnError;
import fiji.plugin.facerec.imagej.bridge.Options;
import fiji.plugin.facerec.imagej.bridge.Style;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import java.io.File;
import org.jspecify.annotations.Nullable;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;

/**
 * What every command shares: progress and Esc, the output folder, and outputs that appear all or
 * not at all.
 */
public abstract class FaceCommand implements Command {
  @Parameter(
      label = "Also save to folder",
      required = false,
      persist = false,
      style = Style.OUTPUT + "," + Style.FOLDER,
      description =
          "Also writes every table as CSV, every stack as TIFF and every plot as PNG to this folder. No file is replaced.")
  private @Nullable File output;

  @Parameter(
      label = "On error",
      style = Style.OUTPUT + "," + Style.NO_DIALOG,
      description =
          "For batches: continue appends a row with an Error cell and goes on; exit ends a headless run with status 1.")
  OnError onError = OnError.STOP;

  /** Does the job. It shows and writes nothing itself, but adds to {@code outputs}. */
  protected abstract void execute(Outputs outputs, Work work);

  @Override
  public final void run() {
    if (output != null && output.isFile()) {
      throw new InputException(
          "output=" + output + " is a file. Give a folder, which need not exist yet.");
    }
    try (StatusBar status = new StatusBar(label());
        Outputs outputs = new Outputs()) {
      Work work = status.work();
      execute(outputs, work);
      work.checkCancelled();
      outputs.deliver(output == null ? null : output.toPath(), work);
    }
  }

  /** The menu entry. */
  protected final String label() {
    return Options.of(getClass()).label();
  }
}
