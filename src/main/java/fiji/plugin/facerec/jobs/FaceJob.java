package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.imagej.EventThread;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.StatusBar;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.imagej.bridge.OnError;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Work;
import ij.IJ;
import ij.ImagePlus;
import java.io.File;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Parameter;

/**
 * What every command shares: progress and Esc, the output folder, and outputs that appear all or
 * not at all.
 */
public abstract class FaceJob extends Job {
  /** What a run does with its outputs, besides returning them. */
  public enum Show {
    SUMMARY,
    WINDOWS,
    NONE
  }

  @Parameter(
      label = "Also save to folder",
      required = false,
      persist = false,
      style = Style.OUTPUT + "," + Style.FOLDER,
      description =
          "Also writes every table as CSV, every stack as TIFF and every plot as PNG and SVG to this folder. No file is replaced.")
  private @Nullable File output;

  @Parameter(
      label = "On error",
      style = Style.OUTPUT + "," + Style.NO_DIALOG,
      description =
          "For batches: continue appends a row with an Error cell and goes on; exit ends a headless run with status 1.")
  OnError onError = OnError.STOP;

  @Parameter(
      label = "Show",
      style = Style.OUTPUT + "," + Style.NO_DIALOG,
      description =
          "summary puts the run in the result window, and windows opens ImageJ windows, which a macro can select. none only returns the outputs, for scripts.")
  private Show show = Show.WINDOWS;

  private Table rows = new Table();
  private @Nullable ImagePlus dataSet;

  /** Does the job. It shows and writes nothing itself, but adds to {@code outputs}. */
  protected abstract void execute(Outputs outputs, Work work);

  /** Whether only the result window can show what the job makes. */
  protected boolean needsResultWindow() {
    return false;
  }

  /** Whether a run from the dialog opens the review sheet on the stack that it made. */
  boolean opensReviewSheet() {
    return false;
  }

  @Override
  public final void run() {
    if (output != null && output.isFile()) {
      throw new BadOptionException(
          "output=" + output + " is a file. Give a folder, which need not exist yet.");
    }
    boolean summary = show == Show.SUMMARY || (show == Show.WINDOWS && needsResultWindow());
    List<String> account = Collections.emptyList();
    try (StatusBar status = new StatusBar(label());
        Outputs outputs = new Outputs(summary)) {
      Work work = status.work();
      execute(outputs, work);
      work.checkCancelled();
      outputs.write(output == null ? null : output.toPath(), work);
      rows = outputs.results();
      dataSet = outputs.dataSet().orElse(null);
      if (isFromDialog() && (opensReviewSheet() || outputs.onlySaysOneLine())) {
        account = outputs.takeLog();
      }
      if (summary) {
        outputs.summarise(this);
      } else if (show == Show.WINDOWS) {
        outputs.show();
      }
    }
    tell(account);
  }

  /** Spares the user the Log, which would hide another window or be hidden by it. */
  private void tell(List<String> account) {
    if (account.isEmpty()) {
      return;
    }
    if (dataSet != null && opensReviewSheet()) {
      ReviewFaces.openWith(dataSet, account);
    } else {
      EventThread.run(() -> IJ.showStatus(account.get(0)));
    }
  }

  final boolean savesToFolder() {
    return output != null;
  }

  /** The rows that the run made for the Results table. */
  public final Table rows() {
    return rows;
  }

  /** The stack of faces that the run made, if it made one. */
  public final Optional<ImagePlus> dataSet() {
    return Optional.ofNullable(dataSet);
  }
}
