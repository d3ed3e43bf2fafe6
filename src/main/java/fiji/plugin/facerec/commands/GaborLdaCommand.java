package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.imagej.pictures.FitPictures;
import fiji.plugin.facerec.imagej.pictures.GaborPictures;
import fiji.plugin.facerec.subspace.GaborLda;
import fiji.plugin.facerec.subspace.Method;
import java.awt.image.BufferedImage;
import java.util.Optional;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Plugin;

/** See {@link GaborLda}. */
@Plugin(
    type = Command.class,
    attrs = @Attr(name = Help.PAGE, value = "gabor-lda.md"),
    label = "Gabor-LDA",
    headless = true,
    description =
        "The most accurate method here: discriminant analysis of local texture, which copes with changes of light and pose. It needs no settings, and one training image a subject is enough.")
public final class GaborLdaCommand extends MethodCommand {
  public GaborLdaCommand() {
    super(new GaborLda());
  }

  @Override
  protected Method method() {
    return new GaborLda();
  }

  @Override
  protected Optional<BufferedImage> figure(FitPictures pictures) {
    return Optional.of(new GaborPictures(pictures.projector(), pictures.original()).figure());
  }

  @Override
  protected void show(FitPictures pictures, Outputs outputs) {
    pictures.addProjections(outputs);
    new GaborPictures(pictures.projector(), pictures.original()).addTo(outputs, pictures.prefix());
  }
}
