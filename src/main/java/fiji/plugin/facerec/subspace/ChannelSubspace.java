package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Channels;
import fiji.plugin.facerec.linalg.NamedArrays;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Spectrum;
import fiji.plugin.facerec.match.FeatureShape;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A subspace for each channel, whose features are joined. The channels take turns within a group,
 * so the first components of every channel are still a {@link Subspace#part}. Where a channel has
 * fewer features than another, the rest are zero.
 */
final class ChannelSubspace implements InvertibleSubspace {
  private static final String COUNT = "joined-channels";

  private final int channels;

  /**
   * By channel. One that is the same in every training image has nothing to learn, and is left out.
   */
  private final SortedMap<Integer, Subspace> fitted;

  /** The first training image, which supplies the channels that are left out. */
  private final Plane constant;

  private final FeatureShape shape;

  private ChannelSubspace(int channels, SortedMap<Integer, Subspace> fitted, Plane constant) {
    TrainingSet.requireVariance(fitted.size());
    this.channels = channels;
    this.fitted = fitted;
    this.constant = constant;
    this.shape = joined(each(Subspace::shape));
  }

  static Subspace fit(Recipe recipe, TrainingSet data, int channels) {
    SortedMap<Integer, Subspace> fitted = new TreeMap<>();
    float[] constant = data.images().get(0).toArray();
    int size = constant.length / channels;
    for (int c = 0; c < channels; c++) {
      int index = c;
      TrainingSet channel =
          data.map("channel " + c, images -> Channels.get(images, index, channels));
      if (varies(channel.images())) {
        fitted.put(c, recipe.method().fit(channel, recipe.components()));
        Arrays.fill(constant, c * size, (c + 1) * size, 0); // A model must not hold this face.
      }
    }
    return new ChannelSubspace(
        channels, fitted, Plane.of(constant, data.images().height(), data.images().width()));
  }

  private static boolean varies(Planes images) {
    float[] first = images.get(0).toArray();
    return IntStream.range(1, images.count())
        .anyMatch(i -> !Arrays.equals(first, images.get(i).toArray()));
  }

  /** The number of channels of the subspace that wrote these arrays, whichever it was. */
  static int count(NamedArrays arrays) {
    return arrays.numberNames().contains(COUNT) ? Math.max(1, (int) arrays.number(COUNT)) : 1;
  }

  static Subspace read(Method method, int channels, NamedArrays arrays) {
    SortedMap<Integer, Subspace> fitted = new TreeMap<>();
    for (int c = 0; c < channels; c++) {
      if (arrays.flag("fitted" + c)) {
        fitted.put(c, method.read(arrays.folder("channel" + c)));
      }
    }
    return new ChannelSubspace(channels, fitted, arrays.plane("constant"));
  }

  @Override
  public void write(NamedArrays arrays) {
    arrays.put(COUNT, channels).put("constant", constant);
    IntStream.range(0, channels).forEach(c -> arrays.put("fitted" + c, fitted.containsKey(c)));
    fitted.forEach((c, subspace) -> subspace.write(arrays.folder("channel" + c)));
  }

  @Override
  public Components components() {
    return Components.of(
        Collections.max(each(one -> one.components().d())),
        Collections.max(each(one -> one.components().d2())));
  }

  @Override
  public FeatureShape shape() {
    return shape;
  }

  @Override
  public float[][] project(Planes images, Work work) {
    float[][] joined = new float[images.count()][shape.size()];
    fitted.forEach(
        (c, subspace) -> {
          float[][] features = subspace.project(Channels.get(images, c, channels), work);
          int[] places = places(c, subspace.shape());
          for (int i = 0; i < joined.length; i++) {
            for (int j = 0; j < places.length; j++) {
              joined[i][places[j]] = features[i][j];
            }
          }
        });
    return joined;
  }

  /** Where each feature of channel c stands among the joined ones. */
  private int[] places(int c, FeatureShape own) {
    int turn = fitted.headMap(c).size();
    return IntStream.range(0, own.size())
        .map(j -> j / own.length() * shape.length() + j % own.length() * fitted.size() + turn)
        .toArray();
  }

  private float[] featuresOf(int c, FeatureShape own, float[] joined) {
    int[] places = places(c, own);
    float[] features = new float[places.length];
    for (int j = 0; j < places.length; j++) {
      features[j] = joined[places[j]];
    }
    return features;
  }

  @Override
  public Optional<FeatureShape> part(Components fewer) {
    List<Optional<FeatureShape>> parts = each(one -> one.part(fewer.within(one.components())));
    return components().contains(fewer) && parts.stream().allMatch(Optional::isPresent)
        ? Optional.of(joined(parts.stream().map(Optional::get).collect(Collectors.toList())))
        : Optional.empty();
  }

  private static FeatureShape joined(List<FeatureShape> shapes) {
    return new FeatureShape(
        shapes.stream().mapToInt(FeatureShape::groups).max().orElse(0),
        shapes.size() * shapes.stream().mapToInt(FeatureShape::length).max().orElse(0));
  }

  /** The channels' own matrices, one below the other. */
  @Override
  public Plane matrix(float[] features) {
    List<float[]> rows = new ArrayList<>();
    fitted.forEach(
        (c, one) ->
            rows.addAll(Arrays.asList(one.matrix(featuresOf(c, one.shape(), features)).toRows())));
    int width = rows.stream().mapToInt(row -> row.length).max().orElse(0);
    return Plane.ofRows(
        rows.stream().map(row -> Arrays.copyOf(row, width)).toArray(float[][]::new));
  }

  @Override
  public List<Spectrum> spectra() {
    return IntStream.range(0, Collections.min(each(one -> one.spectra().size())))
        .mapToObj(side -> Spectrum.sum(each(one -> one.spectra().get(side))))
        .collect(Collectors.toList());
  }

  @Override
  public void describe(Pictures pictures) {
    new ChannelPictures(pictures, channels).describe(fitted);
  }

  @Override
  public Optional<InvertibleSubspace> invertible() {
    return first().invertible().map(any -> this);
  }

  @Override
  public Plane mean() {
    return Channels.join(
        channels,
        c ->
            inverse(c)
                .map(InvertibleSubspace::mean)
                .orElseGet(() -> Channels.get(constant, c, channels)));
  }

  @Override
  public Plane expand(float[] features, Components first) {
    return Channels.join(
        channels,
        c ->
            inverse(c)
                .map(
                    one ->
                        one.expand(
                            featuresOf(c, one.shape(), features), first.within(one.components())))
                .orElseGet(() -> Plane.zeros(constant.height() / channels, constant.width())));
  }

  @Override
  public List<Components> steps() {
    List<Components> longest =
        Collections.max(
            each(one -> one.invertible().get().steps()), Comparator.comparingInt(List::size));
    return longest.get(longest.size() - 1).equals(components()) ? longest : components().curve();
  }

  private Optional<InvertibleSubspace> inverse(int channel) {
    return Optional.ofNullable(fitted.get(channel)).flatMap(Subspace::invertible);
  }

  private Subspace first() {
    return fitted.values().iterator().next();
  }

  private <T> List<T> each(Function<Subspace, T> property) {
    return fitted.values().stream().map(property).collect(Collectors.toList());
  }
}
