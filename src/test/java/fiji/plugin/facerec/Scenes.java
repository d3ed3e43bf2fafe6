package fiji.plugin.facerec;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.prepare.Resize;
import ij.IJ;
import ij.ImageStack;
import ij.process.ByteProcessor;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pictures for the tests of face space, finding and aligning. */
public final class Scenes {
  private Scenes() {}

  /** The synthetic sample: 20 subjects of 10 images. */
  public static FaceSet sample() {
    ImageStack stack = IJ.openImage("sample-stacks/faces.tif").getStack();
    return blocksOfTen(IntStream.rangeClosed(1, stack.size()).mapToObj(stack::getProcessor));
  }

  /** ORL: 40 subjects of 10 images. Skips the test if there is no shared data. */
  public static FaceSet orl() {
    Path folder = Shared.path("data/orl");
    return blocksOfTen(
        IntStream.range(0, 400)
            .mapToObj(i -> folder + "/s" + (i / 10 + 1) + "/" + (i % 10 + 1) + ".pgm")
            .map(path -> IJ.openImage(path).getProcessor()));
  }

  private static FaceSet blocksOfTen(Stream<ImageProcessor> images) {
    List<Plane> planes = images.map(Scenes::plane).collect(Collectors.toList());
    return new FaceSet(Planes.of(planes), Labels.numbered(planes.size())).inBlocks(10);
  }

  public static FaceSet where(FaceSet faces, IntPredicate chosen) {
    return faces.select(IntStream.range(0, faces.count()).filter(chosen).toArray());
  }

  public static Plane plane(ImageProcessor greys) {
    return Plane.of((byte[]) greys.getPixels(), greys.getHeight(), greys.getWidth());
  }

  public static ByteProcessor bytes(Plane plane) {
    return new FloatProcessor(plane.width(), plane.height(), plane.toArray())
        .convertToByteProcessor(false);
  }

  /**
   * Shifted by up to 10 pixels, turned by up to 10° and scaled by up to 10%, with a black margin.
   */
  public static Plane disturbed(Plane face, Random random) {
    ByteProcessor image = bytes(face);
    image.setInterpolationMethod(ImageProcessor.BILINEAR);
    image.setBackgroundValue(0);
    double scale = 0.9 + 0.2 * random.nextDouble();
    image.scale(scale, scale);
    image.rotate(20 * random.nextDouble() - 10);
    image.translate(random.nextInt(21) - 10, random.nextInt(21) - 10);
    return plane(image);
  }

  /** 640 x 480 pixels of discs, boxes and lines of all sizes, with grain. */
  public static ByteProcessor clutter(Random random) {
    ByteProcessor scene = new ByteProcessor(640, 480);
    scene.set(128);
    for (int shape = 0; shape < 600; shape++) {
      int reach = 10 + 4000 / (shape + 15);
      int x = random.nextInt(700) - 60;
      int y = random.nextInt(540) - 60;
      int width = 4 + random.nextInt(reach);
      int height = 4 + random.nextInt(reach);
      scene.setValue(random.nextInt(256));
      if (shape % 3 == 0) {
        scene.fillOval(x, y, width, height);
      } else if (shape % 3 == 1) {
        scene.fillRect(x, y, width, height);
      } else {
        scene.drawLine(x, y, x + 4 * (width - reach / 2), y + 4 * height);
      }
    }
    scene.smooth();
    for (int i = 0; i < scene.getPixelCount(); i++) {
      scene.set(i, Math.max(0, Math.min(255, scene.get(i) + random.nextInt(17) - 8)));
    }
    return scene;
  }

  /** Pastes faces at 0.7 to 1.5 times their size, clear of each other, and returns their boxes. */
  public static List<Rectangle> paste(List<Plane> faces, ByteProcessor scene, Random random) {
    List<Rectangle> boxes = new ArrayList<>();
    while (boxes.size() < faces.size()) {
      Plane face = faces.get(boxes.size());
      double scale = 0.7 + 0.8 * random.nextDouble();
      int width = (int) Math.round(scale * face.width());
      int height = (int) Math.round(scale * face.height());
      int x = random.nextInt(scene.getWidth() - width);
      Rectangle box = new Rectangle(x, random.nextInt(scene.getHeight() - height), width, height);
      if (boxes.stream().noneMatch(box::intersects)) {
        scene.insert(bytes(Resize.to(face, height, width)), box.x, box.y);
        boxes.add(box);
      }
    }
    return boxes;
  }

  /** Whether two boxes share more than half of the area that they cover. */
  public static boolean agree(Rectangle a, Rectangle b) {
    Rectangle common = a.intersection(b);
    int shared = common.isEmpty() ? 0 : common.width * common.height;
    return 2 * shared > a.width * a.height + b.width * b.height - shared;
  }
}
