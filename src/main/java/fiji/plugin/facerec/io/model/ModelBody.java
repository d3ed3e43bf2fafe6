package fiji.plugin.facerec.io.model;

import fiji.plugin.facerec.detect.FaceSpace;
import fiji.plugin.facerec.faces.GreyRange;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.linalg.NamedArrays;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.recognize.Calibration;
import fiji.plugin.facerec.recognize.Cohort;
import fiji.plugin.facerec.recognize.EnrolledFaces;
import fiji.plugin.facerec.recognize.EnrolledNames;
import fiji.plugin.facerec.recognize.HeldOut;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.recognize.Thumbnails;
import fiji.plugin.facerec.recognize.Trials;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.Work;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The order of a model's parts in its file. Each reader mirrors the writer above it. */
final class ModelBody {
  private ModelBody() {}

  static void write(Model model, ValueWriter out) throws IOException {
    out.text(RecipeFormat.text(model.projector().recipe()));
    out.number(model.greys().darkest());
    out.number(model.greys().brightest());
    write(model.faceSpace(), out);
    NamedArrays arrays = new NamedArrays();
    model.projector().subspace().write(arrays);
    out.arrays(arrays);
    out.numbers(model.enrolledFaces().gallery().scales());
    write(model.calibration(), out);
    write(model.enrolledFaces(), out);
  }

  static Model read(ValueReader in, int version, Work work) throws IOException {
    Recipe recipe = recipe(in, version);
    GreyRange greys = new GreyRange(in.number(), in.number());
    FaceSpace space = faceSpace(in);
    Plane face = space.meanFace();
    NamedArrays arrays = version == 1 ? VersionOne.subspace(in, recipe, face) : in.arrays();
    Projector projector = Projector.read(recipe, face.height(), face.width(), arrays);
    ValueReader.require(projector.fits(face, work), "The axes do not fit the images");
    double[] scales = in.numbers();
    Calibration calibration = calibration(in, version);
    Model model =
        new Model(projector, space, greys, enrolledFaces(in, projector, scales), calibration);
    in.requireEnd();
    return model;
  }

  /** Passes over the large parts: the axes, the features and the pictures. */
  static EnrolledNames readNames(ValueReader in, int version) throws IOException {
    Recipe recipe = recipe(in, version);
    in.number(); // The darkest grey
    in.number(); // and the brightest.
    Plane face = faceSpace(in).meanFace();
    if (version == 1) {
      VersionOne.subspace(in, recipe, face);
    } else {
      in.skipArrays();
    }
    in.numbers(); // The scales.
    calibration(in, version);
    int count = in.skipMatrix();
    int trained = in.integer();
    in.integer(); // The pictures' height
    in.integer(); // and width.
    List<String> subjects = new ArrayList<>();
    List<String> names = new ArrayList<>();
    while (names.size() < count) {
      subjects.add(in.text());
      names.add(in.text());
      in.skipBytes();
    }
    in.requireEnd();
    return new EnrolledNames(Labels.of(subjects, names), trained);
  }

  private static Recipe recipe(ValueReader in, int version) throws IOException {
    Map<String, String> settings = RecipeFormat.lines(in.text());
    return version == 1 ? VersionOne.recipe(settings) : RecipeFormat.parse(settings);
  }

  private static void write(FaceSpace space, ValueWriter out) throws IOException {
    float[] pattern = space.meanPattern();
    out.plane(space.meanFace());
    out.plane(Plane.of(pattern, 1, pattern.length));
    out.matrix(Planes.of(space.axes(), 1, pattern.length));
    out.number(space.typical());
    out.number(space.limit());
  }

  private static FaceSpace faceSpace(ValueReader in) throws IOException {
    return new FaceSpace(in.plane(), in.matrix()[0], in.matrix(), in.number(), in.number());
  }

  private static void write(Calibration calibration, ValueWriter out) throws IOException {
    out.number(calibration.falseAccept());
    out.number(calibration.cohort().typicalDistance());
    out.flag(calibration.cohort().versionOne());
    write(calibration.training(), out);
    write(calibration.enrolled(), out);
    out.number(calibration.limit());
    out.number(calibration.newcomerLimit());
  }

  private static Calibration calibration(ValueReader in, int version) throws IOException {
    if (version == 1) {
      return VersionOne.calibration(in);
    }
    return new Calibration(
        in.number(),
        new Cohort(in.number(), in.flag()),
        heldOut(in),
        heldOut(in),
        in.number(),
        in.number());
  }

  private static void write(HeldOut heldOut, ValueWriter out) throws IOException {
    write(heldOut.strangers(), out);
    write(heldOut.known(), out);
    out.flag(heldOut.seenByAxes());
  }

  private static HeldOut heldOut(ValueReader in) throws IOException {
    return new HeldOut(trials(in), trials(in), in.flag());
  }

  private static void write(Trials trials, ValueWriter out) throws IOException {
    out.numbers(trials.scores());
    out.integers(trials.subjects());
    out.numbers(trials.notFaceScores());
  }

  private static Trials trials(ValueReader in) throws IOException {
    return new Trials(in.numbers(), in.integers(), in.numbers());
  }

  private static void write(EnrolledFaces enrolledFaces, ValueWriter out) throws IOException {
    out.matrix(enrolledFaces.gallery().features());
    out.integer(enrolledFaces.trained());
    out.integer(enrolledFaces.pictures().height());
    out.integer(enrolledFaces.pictures().width());
    for (int i = 0; i < enrolledFaces.count(); i++) {
      out.text(enrolledFaces.labels().subjectName(i));
      out.text(enrolledFaces.labels().name(i));
      out.bytes(enrolledFaces.pictures().bytes(i));
    }
  }

  private static EnrolledFaces enrolledFaces(ValueReader in, Projector projector, double[] scales)
      throws IOException {
    float[][] features = in.matrix();
    int trained = in.integer();
    int height = in.integer();
    int width = in.integer();
    List<String> subjects = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<byte[]> pictures = new ArrayList<>();
    while (pictures.size() < features.length) {
      subjects.add(in.text());
      names.add(in.text());
      pictures.add(in.bytes());
    }
    return new EnrolledFaces(
        Labels.of(subjects, names),
        projector,
        features,
        scales,
        new Thumbnails(height, width, projector.channels(), pictures),
        trained);
  }
}
