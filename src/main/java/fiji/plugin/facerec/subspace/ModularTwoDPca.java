package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Eigenproblem;
import fiji.plugin.facerec.match.Distance;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * Weighted Modular 2DPCA: Bi-2DPCA on each block of a grid, keeping and stressing the coefficients
 * that tell subjects apart. A shadow or a pair of glasses then spoils only some of the blocks.
 */
public final class ModularTwoDPca implements Method {
  private static final int USUAL_COMPONENTS = 3;
  private static final int FINEST_GRID = 64;

  private final int grid;
  private final double dct;
  private final Weighting weighting;

  public ModularTwoDPca() {
    this(4, 0, Weighting.USUAL);
  }

  /**
   * {@code grid} × {@code grid} blocks, each cut to that share {@code dct} of its DCT unless it is
   * 0.
   */
  public ModularTwoDPca(int grid, double dct, Weighting weighting) {
    if (grid < 1 || grid > FINEST_GRID) {
      throw new InputException("grid=" + grid + " is out of range. Give 1 to " + FINEST_GRID + ".");
    }
    this.grid = grid;
    this.dct = dct;
    this.weighting = weighting;
  }

  public int grid() {
    return grid;
  }

  public double dct() {
    return dct;
  }

  public Weighting weighting() {
    return weighting;
  }

  @Override
  public String name() {
    return "Weighted Modular 2DPCA";
  }

  @Override
  public List<Distance> distances() {
    return Distances.forBlocks(Distance.SUM);
  }

  @Override
  public boolean needsSubjects() {
    return weighting.needsSubjects();
  }

  @Override
  public ModularSubspace fit(Training training, Components components) {
    Work work = training.work();
    int height = training.images().height();
    int width = training.images().width();
    List<Training> blocks =
        Block.grid(grid, height, width, dct).stream()
            .map(block -> block.cut(training))
            .collect(Collectors.toList());
    List<Eigenproblem> rows = work.map(blocks.size(), b -> blocks.get(b).principalAxes());
    List<Eigenproblem> columns =
        work.map(blocks.size(), b -> blocks.get(b).transposed().principalAxes());
    int d = components.chooseFirst(summed(rows), USUAL_COMPONENTS, smallest(rows));
    int d2 = components.chooseSecond(summed(columns), USUAL_COMPONENTS, smallest(columns));
    weighting.requireOneEach(blocks.size(), d, components.lenient());

    List<ModularSubspace.Part> parts =
        work.map(
            blocks.size(),
            b ->
                weighting.apply(
                    b, new BiTwoDPca().fit(blocks.get(b), Components.of(d, d2)), blocks.get(b)));
    return new ModularSubspace(height, width, dct, parts);
  }

  private static IntFunction<Spectrum> summed(List<Eigenproblem> problems) {
    return count ->
        Spectrum.sum(
            problems.stream()
                .map(p -> Spectrum.leading(p).apply(count))
                .collect(Collectors.toList()));
  }

  private static int smallest(List<Eigenproblem> problems) {
    return problems.stream().mapToInt(Eigenproblem::size).min().orElse(0);
  }
}
