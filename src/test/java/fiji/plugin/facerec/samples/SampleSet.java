package fiji.plugin.facerec.samples;

import fiji.plugin.facerec.work.Keys;
import fiji.plugin.facerec.work.Work;
import ij.ImageStack;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;

/** The synthetic face sets; sample-stacks/README.md shows how to write them again. */
enum SampleSet {
  FACES(100, 20, 10, 0.5) {
    @Override
    Shot.Light light(Dice dice) {
      return new Shot.Light(dice.within(22), dice.between(10, 35), dice.between(0.6, 0.8), 0.45);
    }
  },
  HARSH_LIGHT(300, 15, 12, 0.12) {
    @Override
    Shot.Light light(Dice dice) {
      return new Shot.Light(dice.within(75), dice.between(-20, 45), dice.between(0.7, 1.3), 0.1);
    }
  };

  private final long seed;
  private final int subjects;
  private final int each;
  private final double movement;

  SampleSet(long seed, int subjects, int each, double movement) {
    this.seed = seed;
    this.subjects = subjects;
    this.each = each;
    this.movement = movement;
  }

  abstract Shot.Light light(Dice dice);

  Path file() {
    return Paths.get("sample-stacks", Keys.of(this) + ".tif");
  }

  ImageStack render() {
    List<byte[]> images = Work.onAllCores().map(subjects * each, this::render);
    ImageStack stack = new ImageStack(Portrait.WIDTH, Portrait.HEIGHT);
    for (int i = 0; i < images.size(); i++) {
      stack.addSlice("s" + (i / each + 1) + "/" + (i % each + 1), images.get(i));
    }
    return stack;
  }

  private byte[] render(int image) {
    Person person = new Person(seed, image / each);
    Dice dice = new Dice(1000 * seed + image);
    return new Portrait(person, new Shot(person, dice, movement, light(dice))).pixels(dice);
  }
}
