package fiji.plugin.facerec.detect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a cascade in OpenCV's XML format, whose trees name features that are listed after them. */
final class CascadeFile extends DefaultHandler {
  /** OpenCV lowers each stage's threshold by this much. */
  private static final double SLACK = 1e-5;

  private final List<Double> thresholds = new ArrayList<>();

  /** The number of each stage's first tree. */
  private final List<Integer> firstTrees = new ArrayList<>();

  /**
   * For each tree, its nodes as left, right, feature and threshold. A child ≤ 0 is minus a leaf.
   */
  private final List<double[]> nodes = new ArrayList<>();

  private final List<double[]> leaves = new ArrayList<>();

  /** For each feature, its rectangles as x, y, width, height and weight. */
  private final List<int[]> features = new ArrayList<>();

  /** The features whose rectangles are turned by 45° about their first corners. */
  private final BitSet diagonal = new BitSet();

  private final StringBuilder text = new StringBuilder();
  private boolean inRectangles;
  private int side;

  private CascadeFile() {}

  /** One of the cascades that the build puts beside this class. */
  static HaarCascade read(String name) {
    String file = "haarcascade_" + name + ".xml";
    try (InputStream xml = CascadeFile.class.getResourceAsStream(file)) {
      CascadeFile reader = new CascadeFile();
      SAXParserFactory.newInstance()
          .newSAXParser()
          .parse(requireNonNull(xml, file + " is missing: build with Maven"), reader);
      return reader.cascade();
    } catch (IOException | ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("Cannot read " + file, e);
    }
  }

  @Override
  public void startElement(String uri, String local, String name, Attributes attributes) {
    inRectangles |= name.equals("rects");
    if (!inRectangles) {
      text.setLength(0);
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    text.append(characters, start, length);
  }

  @Override
  public void endElement(String uri, String local, String name) {
    if (name.equals("width")) {
      side = (int) numbers()[0];
    } else if (name.equals("stageThreshold")) {
      thresholds.add(numbers()[0] - SLACK);
      firstTrees.add(nodes.size());
    } else if (name.equals("internalNodes")) {
      nodes.add(numbers());
    } else if (name.equals("leafValues")) {
      leaves.add(numbers());
    } else if (name.equals("rects")) {
      features.add(Arrays.stream(numbers()).mapToInt(n -> (int) n).toArray());
      inRectangles = false;
    } else if (name.equals("tilted")) {
      diagonal.set(features.size() - 1, numbers()[0] == 1);
    }
  }

  private double[] numbers() {
    StringTokenizer words = new StringTokenizer(text.toString());
    double[] numbers = new double[words.countTokens()];
    Arrays.setAll(numbers, i -> Double.parseDouble(words.nextToken()));
    return numbers;
  }

  private HaarCascade cascade() {
    firstTrees.add(nodes.size());
    return new HaarCascade(
        side, IntStream.range(0, thresholds.size()).mapToObj(this::stage).collect(toList()), 0);
  }

  private HaarCascade.Stage stage(int number) {
    return new HaarCascade.Stage(
        votes(thresholds.get(number)),
        IntStream.range(firstTrees.get(number), firstTrees.get(number + 1))
            .mapToObj(tree -> tree(nodes.get(tree), leaves.get(tree)))
            .collect(toList()));
  }

  private HaarCascade.Tree tree(double[] fields, double[] leafValues) {
    int count = fields.length / 4;
    int[] votes = new int[1 << count];
    for (int outcome = 0; outcome < votes.length; outcome++) {
      int node = 0;
      do {
        int less = (outcome >> (count - 1 - node)) & 1;
        node = (int) fields[4 * node + 1 - less];
      } while (node > 0);
      votes[outcome] = votes(leafValues[-node]);
    }
    return new HaarCascade.Tree(
        IntStream.range(0, count)
            .mapToObj(node -> node((int) fields[4 * node + 2], fields[4 * node + 3]))
            .collect(toList()),
        votes);
  }

  private HaarCascade.Node node(int feature, double threshold) {
    int[] fields = features.get(feature);
    boolean turned = diagonal.get(feature);
    int[] weights = new int[fields.length / 5];
    int[] corners = new int[4 * weights.length];
    for (int i = 0; i < corners.length; i++) {
      int start = i / 4 * 5;
      int across = i % 2 * fields[start + 2];
      int down = i / 2 % 2 * fields[start + 3];
      int x = fields[start] + (turned ? across - down : across);
      int y = fields[start + 1] + (turned ? across + down : down);
      corners[i] = IntegralImage.corner(x, y, turned);
      weights[i / 4] = fields[start + 4];
    }
    return new HaarCascade.Node(corners, weights, threshold);
  }

  private static int votes(double value) {
    return (int) Math.round(value * HaarCascade.VOTE);
  }
}
