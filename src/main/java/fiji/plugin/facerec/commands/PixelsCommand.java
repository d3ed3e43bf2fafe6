package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.pictures.FitPictures;
import fiji.plugin.facerec.subspace.Counts;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.Pixels;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.scijava.command.Command;
import org.scijava.plugin.Plugin;

/** The baseline of Compare Methods, which has no menu entry. See {@link Pixels}. */
@Plugin(
    type = Command.class,
    label = "Pixels",
    headless = true,
    visible = false,
    description =
        "The baseline that learns nothing: each face is named after the training face with the nearest pixels.")
public final class PixelsCommand extends DctMethodCommand {
  /** The options of other methods that mean nothing without components. */
  static final List<String> NEEDLESS =
      Collections.unmodifiableList(
          Arrays.asList("components", "energy", "images", "curve", "face"));

  public PixelsCommand() {
    super(new Pixels());
  }

  @Override
  protected Method method() {
    return new Pixels();
  }

  @Override
  protected void useCounts(Counts counts) {}

  @Override
  protected void show(FitPictures pictures, Outputs outputs) {}

  @Override
  protected Optional<BufferedImage> figure(FitPictures pictures) {
    return Optional.empty();
  }
}
