package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.imagej.ChangedStack;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.SliceLabels;
import fiji.plugin.facerec.imagej.StackChannels;
import fiji.plugin.facerec.imagej.Stacks;
import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.prepare.Disturbance;
import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Phrases;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Makes a copy of a stack in which some faces are covered, noisy or out of line. */
@Plugin(
    type = Job.class,
    attrs = @Attr(name = Job.HELP, value = "disturbing.md"),
    label = "Disturb Faces",
    description =
        "Makes a copy of the stack in which faces are partly covered, noisy or out of line, to test how a method copes.")
public final class DisturbFaces extends StackJob {
  private static final String AMOUNTS = "group:How much";

  @Parameter(
      label = "Share of the faces",
      min = "0",
      max = "1",
      description = "This share of the slices is chosen at random and disturbed. 1 is all.")
  private double share = 1;

  @Parameter(
      label = "Seed",
      description = "The same seed disturbs the same slices in the same way.")
  private int seed = 1;

  @Parameter(
      label = "Cover (share of area)",
      min = "0",
      max = "1",
      style = AMOUNTS,
      description =
          "Covers this share of the image with a rectangle of black and white dots. 0 is off.")
  private double occlude;

  @Parameter(
      label = "Noise (share of greys)",
      min = "0",
      max = "1",
      style = AMOUNTS,
      description =
          "Adds Gaussian noise, whose standard deviation is this share of the stack's range of greys. 0 is off.")
  private double noise;

  @Parameter(
      label = "Shift (pixels)",
      min = "0",
      max = "10000",
      style = AMOUNTS,
      description = "Moves the image by up to this many pixels along each axis. 0 is off.")
  private double shift;

  @Parameter(
      label = "Scale (share)",
      min = "0",
      max = "0.9",
      style = AMOUNTS,
      description =
          "Enlarges or shrinks the image by up to this share: 0.1 gives 90% to 110%. 0 is off.")
  private double scale;

  @Parameter(
      label = "Turn (degrees)",
      min = "0",
      max = "180",
      style = AMOUNTS,
      description = "Turns the image by up to this angle, either way. 0 is off.")
  private double turn;

  @Override
  public String preview() {
    if (changesNothing()) {
      return "Fill in at least one amount, such as 0.2 for “Cover (share of area)”.";
    }
    int faces = Stacks.count(input());
    return "Disturbs "
        + disturbedOf(faces)
        + " of "
        + Phrases.count(faces, "face")
        + ", in a copy.";
  }

  @Override
  protected void execute(ImagePlus input, Outputs outputs, Work work) {
    int faces = Stacks.planes(input).count();
    // A face's lot also seeds its damage, so a larger share only adds faces to a smaller one's.
    long[] lots = new Random(seed).longs(faces).toArray();
    BitSet chosen = new BitSet();
    IntStream.range(0, faces)
        .boxed()
        .sorted(Comparator.comparingLong(i -> lots[i]))
        .limit(disturbedOf(faces))
        .forEach(chosen::set);

    work.step("Disturbing faces");
    DoubleSummaryStatistics greys = greys(StackChannels.planes(input), work);
    Disturbance disturbance = new Disturbance(occlude, noise, shift, scale, turn);
    ImagePlus copy =
        ChangedStack.of(
            input,
            Stacks.shortTitle(input) + " disturbed",
            (channel, face, index) ->
                chosen.get(face)
                    ? disturbance.apply(
                        channel, lots[face], index, (float) greys.getMin(), (float) greys.getMax())
                    : channel,
            work);
    outputs.dataSet(copy);
    outputs.numbers(copy.getTitle() + " slices", () -> table(chosen, SliceLabels.texts(input)));
    outputs.log(
        "Disturbed "
            + chosen.cardinality()
            + " of "
            + Phrases.count(faces, "face")
            + " as "
            + copy.getTitle()
            + ".");
  }

  private boolean changesNothing() {
    return occlude + noise + shift + scale + turn == 0;
  }

  private int disturbedOf(int faces) {
    if (changesNothing()) {
      throw new BadOptionException(
          "Give at least one of occlude, noise, shift, scale and turn, as in occlude=0.2.");
    }
    return share == 0 ? 0 : (int) Math.max(1, Math.round(share * faces));
  }

  private static DoubleSummaryStatistics greys(Planes faces, Work work) {
    DoubleSummaryStatistics all = new DoubleSummaryStatistics();
    work.fold(
        faces.count(),
        i -> Arrays.stream(Matrices.toDoubles(faces.get(i).toArray())).summaryStatistics(),
        all::combine);
    return all;
  }

  private static Table table(BitSet chosen, List<String> names) {
    Table table = new Table();
    for (int i = 0; i < names.size(); i++) {
      table
          .addRow()
          .put("Slice", i + 1)
          .put("Name", names.get(i))
          .put("Disturbed", chosen.get(i) ? 1 : 0);
    }
    return table;
  }
}
