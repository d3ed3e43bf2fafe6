package fiji.plugin.facerec.detect;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.Shared;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.prepare.Resize;
import fiji.plugin.facerec.work.Monitor;
import fiji.plugin.facerec.work.Work;
import ij.IJ;
import ij.process.ByteProcessor;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.Test;

public class FaceDetectorTest {
  private static final Work WORK = Work.onAllCores();
  private static final Planes SAMPLE = Scenes.sample().images();

  @Test
  public void findsEverySyntheticFace() {
    assertOneFaceInEach(SAMPLE);
  }

  @Test
  public void findsEveryOrlFace() {
    assertOneFaceInEach(Scenes.orl().images());
  }

  @Test
  public void findsFacesDownTo24PixelsInClutter() {
    ByteProcessor scene = Scenes.clutter(new Random(1));
    int[] heights = {24, 28, 33, 40, 56, 80};
    for (int i = 0; i < heights.length; i++) {
      // A sample's face fills at most five sixths of its picture's height.
      int height = heights[i] * 6 / 5;
      scene.insert(
          Scenes.bytes(Resize.to(SAMPLE.get(10 * i), height, height * 92 / 112)),
          20 + 100 * i,
          200);
    }
    List<Detection> found = faces(Scenes.plane(scene));
    for (int i = 0; i < heights.length; i++) {
      assertEquals(
          "At " + heights[i],
          1,
          within(new Rectangle(20 + 100 * i, 200, heights[i], heights[i]), found));
    }
    assertTrue(found.size() <= heights.length + 1);
  }

  @Test
  public void measuresTilts() {
    for (int tilt = -35; tilt <= 35; tilt += 7) {
      Photo face = new Photo(SAMPLE.get(tilt + 35));
      double own = FaceDetector.faces(face, WORK).get(0).place().tilt();
      Plane turned = face.cut(face.whole().moved(0, 0, 2).turned(-tilt), 200, 200);
      assertEquals(own + tilt, faces(turned).get(0).place().tilt(), 6);
    }
  }

  @Test
  public void aPollInAMirrorAndTheEyeTemplatesMoveTowardsTheFace() {
    Photo photo = new Photo(SAMPLE.get(0));
    Placement frame = FaceDetector.faces(photo, WORK).get(0).place();
    EyeTemplates eyes = new EyeTemplates(photo, frame);
    Poll mirror =
        new Poll(CascadeFile.read("frontalface_alt"), 3, new double[] {1}, new double[] {0})
            .mirrored();
    for (int side = -1; side <= 1; side += 2) {
      assertEquals(0, eyes.centred(photo, frame.moved(0.03 * side, 0.02, 1)).distance(frame), 0.5);
      Placement square = frame.moved(0.09 * side, 0.09, 0.88);
      assertEquals(frame.x(0, 0), mirror.around(photo, square).place().x(0, 0), 3);
    }
  }

  /** OpenCV's frontalface_alt2, as it comes, finds 15 and draws one false box. */
  @Test
  public void doesAsWellAsOpenCvOnEverydayScenes() throws IOException {
    Path folder = Shared.path("data/scenes");
    Map<String, List<String[]>> marked =
        Files.readAllLines(folder.resolve("boxes.csv")).stream()
            .skip(1)
            .map(line -> line.split(",", -1))
            .collect(Collectors.groupingBy(cells -> cells[0]));
    int right = 0;
    int drawn = 0;
    for (Map.Entry<String, List<String[]>> scene : marked.entrySet()) {
      String file = folder.resolve(scene.getKey()).toString();
      List<Detection> found =
          faces(Scenes.plane(IJ.openImage(file).getProcessor().convertToByte(false)));
      drawn += found.size();
      for (String[] cells : scene.getValue()) {
        int[] box = Arrays.stream(cells).skip(1).mapToInt(Integer::parseInt).toArray();
        right += Math.min(1, within(new Rectangle(box[0], box[1], box[2], box[3]), found));
      }
    }
    assertTrue(right + " of " + drawn, right >= 15 && drawn - right <= 1);
  }

  @Test
  public void theLargeFaceInTheMiddleComesFirstAndAnEqualMakesItDoubtful() {
    ByteProcessor scene = new ByteProcessor(500, 300);
    scene.insert(Scenes.bytes(SAMPLE.get(0)), 5, 5);
    scene.insert(Scenes.bytes(Resize.to(SAMPLE.get(10), 168, 138)), 110, 70);
    Photo one = new Photo(Scenes.plane(scene.duplicate()));
    List<Detection> faces = FaceDetector.portrait(one, WORK);
    assertEquals(179, faces.get(0).place().x(0, 0), 10);
    assertFalse(FaceDetector.isDoubtful(faces, one));

    scene.insert(Scenes.bytes(Resize.to(SAMPLE.get(20), 168, 138)), 260, 70);
    Photo two = new Photo(Scenes.plane(scene));
    assertTrue(FaceDetector.isDoubtful(FaceDetector.portrait(two, WORK), two));
  }

  @Test
  public void blankTinyAndThinPicturesHoldNoFace() {
    for (int[] size : new int[][] {{480, 640}, {1, 1}, {2, 3000}, {3000, 2}, {16, 900}}) {
      assertEquals(0, faces(Plane.zeros(size[0], size[1])).size());
    }
  }

  @Test
  public void greyScaleAndThreadsChangeNothing() {
    Detection plain = faces(SAMPLE.get(3)).get(0);
    for (double gain : new double[] {1.0 / 256, 256}) {
      Photo photo = new Photo(SAMPLE.get(3).times(gain));
      Detection other = FaceDetector.faces(photo, new Work(3, Monitor.NONE)).get(0);
      assertEquals(plain.score(), other.score(), 0);
      assertEquals(0, plain.place().distance(other.place()), 0);
    }
  }

  private static void assertOneFaceInEach(Planes pictures) {
    Rectangle middle = new Rectangle(23, 30, 46, 45);
    WORK.forEach(
        pictures.count(),
        i -> {
          List<Detection> found = faces(pictures.get(i));
          assertEquals("Image " + i, 1, found.size());
          assertEquals("Image " + i, 1, within(middle, found));
        });
  }

  private static List<Detection> faces(Plane picture) {
    return FaceDetector.faces(new Photo(picture), WORK);
  }

  private static int within(Rectangle box, List<Detection> faces) {
    return (int)
        faces.stream()
            .filter(face -> box.contains(face.place().x(0, 0), face.place().y(0, 0)))
            .count();
  }
}
