package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.imagej.ModelText;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.bridge.Help;
import fiji.plugin.facerec.imagej.pictures.BasisPictures;
import fiji.plugin.facerec.imagej.pictures.Contrast;
import fiji.plugin.facerec.imagej.pictures.GaborPictures;
import fiji.plugin.facerec.imagej.pictures.PlaneStacks;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.io.model.ModelFile;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.recognize.Roster;
import fiji.plugin.facerec.recognize.Thumbnails;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import ij.WindowManager;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Shows what a model's file holds. */
@Plugin(
    type = Command.class,
    attrs = @Attr(name = Help.PAGE, value = "models.md"),
    label = "Show Model",
    headless = true,
    description =
        "Lists a saved model's settings, subjects and thresholds, and shows its basis and the small pictures that it keeps.")
public final class ShowModelCommand extends FaceCommand {
  @Parameter(label = "Model", description = ModelOption.DESCRIPTION)
  private @Nullable File model;

  @Override
  protected void execute(Outputs outputs, Work work) {
    Path path = ModelOption.path(model);
    Model opened = ModelFile.open(path, work);
    ModelText.describe(path, opened, work).forEach(outputs::log);
    String prefix = path.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", "") + " model ";
    Roster roster = opened.roster();
    outputs.table(prefix + "subjects", subjects(roster));
    Thumbnails pictures = roster.pictures();
    outputs.stack(
        PlaneStacks.of(
            prefix + "gallery",
            new Planes(pictures.count(), pictures.height(), pictures.width(), pictures::get),
            roster.labels()::fullName,
            Contrast.EIGHT_BIT));
    Projector projector = opened.fit().projector();
    if (projector.reconstructs()) {
      new BasisPictures(projector).addTo(outputs, prefix);
    } else {
      new GaborPictures(projector, opened.fit().faceSpace().meanFace()).addTo(outputs, prefix);
    }
    ImagePlus active = WindowManager.getCurrentImage();
    if (active != null && !active.getTitle().startsWith(prefix)) {
      outputs.leaveActive(active);
    }
  }

  private static Table subjects(Roster roster) {
    Table table = new Table();
    for (int[] images : roster.labels().imagesBySubject()) {
      int trained = (int) Arrays.stream(images).filter(i -> i < roster.trained()).count();
      table
          .addRow()
          .put("Subject", roster.labels().subjectName(images[0]))
          .put("Images", images.length)
          .put("Trained", trained)
          .put("Enrolled", images.length - trained);
    }
    return table;
  }
}
