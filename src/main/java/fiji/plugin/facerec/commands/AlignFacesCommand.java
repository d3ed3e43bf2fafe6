package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.jobs.AlignFaces;
import org.jspecify.annotations.Nullable;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Align Faces, for scripts. */
@Plugin(type = Command.class, label = "Align Faces", headless = true, visible = false)
public final class AlignFacesCommand extends ScriptCommand<AlignFaces> {
  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable Object image;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String source, eyes, color, csv, encoding, reference, width, height;

  @Override
  AlignFaces job() {
    return new AlignFaces();
  }
}
