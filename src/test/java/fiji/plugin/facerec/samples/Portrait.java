package fiji.plugin.facerec.samples;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Lights and photographs one person. */
final class Portrait {
  static final int WIDTH = 92;
  static final int HEIGHT = 112;

  /** Each pixel is the mean of this many samples each way. */
  private static final int FINE = 3;

  private static final double PIXELS_PER_CM = 4.15;
  private static final int SHADOW_SIDE = 200;
  private static final double WALL = 0.27;

  private final Shot.Light light;
  private final Vector toLamp;
  private final Vector halfway;
  private final View camera;
  private final View lamp;

  Portrait(Person person, Shot shot) {
    List<Mesh> scene = scene(person, shot);
    light = shot.light;
    UnaryOperator<Vector> fromLamp = Vector.turn(-light.azimuth, light.elevation, 0);
    double level = Curves.cos(light.elevation);
    toLamp =
        new Vector(
            level * Curves.sin(light.azimuth),
            Curves.sin(light.elevation),
            level * Curves.cos(light.azimuth));
    halfway = toLamp.plus(1, new Vector(0, 0, 1)).unit();
    double scale = FINE * PIXELS_PER_CM;
    camera =
        new View(
            scene,
            FINE * WIDTH,
            FINE * HEIGHT,
            p -> new Vector(FINE * WIDTH / 2.0 + scale * p.x, scale * (12.7 - p.y), p.z));
    lamp =
        new View(
            scene,
            SHADOW_SIDE,
            SHADOW_SIDE,
            p -> {
              Vector q = fromLamp.apply(p);
              return new Vector(SHADOW_SIDE / 2.0 + 6 * q.x, SHADOW_SIDE / 2.0 - 6 * q.y, q.z);
            });
  }

  private static List<Mesh> scene(Person person, Shot shot) {
    List<Surface> head = new ArrayList<>(Arrays.asList(new Head(person, shot), new Hair(person)));
    for (int side = -1; side <= 1; side += 2) {
      if (person.haircut.fall < 5) {
        head.add(Parts.ear(person, side));
      }
      if (shot.glasses) {
        head.addAll(Parts.glasses(person, side));
      }
    }
    List<Mesh> scene = new ArrayList<>();
    head.forEach(surface -> scene.add(new Mesh(surface, shot.head)));
    scene.add(new Mesh(Parts.body(person), shot.body));
    return scene;
  }

  /** The greys, with a camera's gamma and a little of its noise. */
  byte[] pixels(Dice dice) {
    double wall = WALL * (light.ambient + 0.4 * light.lamp * toLamp.z);
    byte[] greys = new byte[WIDTH * HEIGHT];
    for (int i = 0; i < greys.length; i++) {
      double sum = 0;
      for (int sample = 0; sample < FINE * FINE; sample++) {
        int x = i % WIDTH * FINE + sample % FINE;
        int y = i / WIDTH * FINE + sample / FINE;
        sum += camera.at(x, y).map(this::brightness).orElse(wall);
      }
      double grey = 255 * StrictMath.pow(sum / (FINE * FINE), 0.62) + dice.within(1.5);
      greys[i] = (byte) Math.max(0, Math.min(255, Math.round(grey)));
    }
    return greys;
  }

  private double brightness(View.Hit hit) {
    Vector either = hit.of(hit.mesh.normals).unit();
    Vector normal = either.z < 0 ? either.plus(-2, either) : either;
    double direct = light.lamp * lamp.sees(hit.of(hit.mesh.placed).plus(0.25, normal));
    // Light enters skin and leaves it a little beyond the edge of the lit side.
    double diffuse = Math.max(0, (normal.dot(toLamp) + 0.1) / 1.1);
    double around = light.ambient * (0.4 + 0.6 * normal.z * normal.z + 0.15 * normal.y);
    double highlight = Math.max(0, normal.dot(halfway));
    for (int squarings = 0; squarings < 5; squarings++) {
      highlight *= highlight;
    }
    return hit.tone() * (around + direct * diffuse) + direct * hit.mesh.surface.gloss() * highlight;
  }
}
