package fiji.plugin.facerec;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Small seeded face sets: each subject is a random smooth pattern, and each image adds noise. */
public final class RandomFaces {
  private RandomFaces() {}

  /** 8-bit images, with {@code sizes[s]} of subject s. */
  public static FaceSet of(long seed, int height, int width, int... sizes) {
    Random random = new Random(seed);
    List<Plane> images = new ArrayList<>();
    List<String> subjects = new ArrayList<>();
    for (int s = 0; s < sizes.length; s++) {
      double[] waves = random.doubles(6).toArray();
      for (int n = 0; n < sizes[s]; n++) {
        byte[] pixels = new byte[height * width];
        double turn = random.nextGaussian() * 0.5;
        for (int i = 0; i < pixels.length; i++) {
          int y = i / width;
          int x = i % width;
          double pattern =
              Math.sin(waves[0] * x + waves[1] * y + 6 * waves[2] + turn)
                  + Math.sin(waves[3] * x - waves[4] * y + 6 * waves[5]);
          pixels[i] = (byte) (100 + 30 * pattern + random.nextInt(60));
        }
        images.add(Plane.of(pixels, height, width));
        subjects.add("s" + (s + 1));
      }
    }
    return new FaceSet(Planes.of(images), Labels.numbered(images.size()).withSubjects(subjects));
  }

  /** A set of random size: sides of 6 to 20, and 3 to 6 subjects with 4 to 6 images each. */
  public static FaceSet any(long seed) {
    Random random = new Random(seed * 7919);
    random.nextLong();
    int[] sizes = random.ints(3 + random.nextInt(4), 4, 7).toArray();
    return of(seed, 6 + random.nextInt(15), 6 + random.nextInt(15), sizes);
  }

  /** How to change one pixel. */
  @FunctionalInterface
  public interface Change {
    double apply(int image, int row, int column, double value);
  }

  /** The same set as floats, changed pixel by pixel. */
  public static FaceSet changed(FaceSet faces, Change change) {
    int width = faces.images().width();
    List<Plane> images = new ArrayList<>();
    for (int i = 0; i < faces.count(); i++) {
      float[] values = faces.images().get(i).toArray();
      for (int j = 0; j < values.length; j++) {
        values[j] = (float) change.apply(i, j / width, j % width, values[j]);
      }
      images.add(Plane.of(values, faces.images().height(), width));
    }
    return new FaceSet(Planes.of(images), faces.labels());
  }
}
