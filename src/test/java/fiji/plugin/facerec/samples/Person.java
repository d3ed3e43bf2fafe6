package fiji.plugin.facerec.samples;

/** What stays the same in all pictures of one subject. Tones are reflectances from 0 to 1. */
final class Person {
  /** Thickness, how far it falls below the eyes, the hairline's height, and curliness. */
  enum Haircut {
    SHORT(0.9, 0, 7.0, 0),
    LONG(1.0, 17, 6.6, 0),
    CROPPED(0.25, 0, 7.2, 0.5),
    BOB(1.2, 9, 3.6, 0),
    CURLS(2.0, 1, 6.4, 1),
    RECEDING(0.9, 0, 8, 0.2),
    LONG_CURLS(1.7, 12, 6.4, 0.8),
    FRINGE(1.2, 1, 4.8, 0);

    final double thickness;
    final double fall;
    final double hairline;
    final double curl;

    Haircut(double thickness, double fall, double hairline, double curl) {
      this.thickness = thickness;
      this.fall = fall;
      this.hairline = hairline;
      this.curl = curl;
    }
  }

  final Haircut haircut;
  final double skin;
  final double hair;
  final double shirt;
  final double iris;
  final double lipTone;
  final double beard;
  final double moustache;
  final double age;
  final double parting;
  final double halfWidth;
  final double chin;
  final double jaw;
  final double cheeks;
  final double eyeX;
  final double eyeWidth;
  final double eyeHeight;
  final double eyeSlant;
  final double browY;
  final double browWeight;
  final double browArch;
  final double noseLength;
  final double noseWidth;
  final double noseHeight;
  final double mouthY;
  final double mouthWidth;
  final double lips;
  final double ears;
  final double wearsGlasses;
  final double lensRoundness;

  Person(long seed, int number) {
    Dice dice = new Dice(seed + number);
    haircut = Haircut.values()[number % Haircut.values().length];
    boolean slight = haircut.fall > 5;
    double build = slight ? 0 : 1;
    // Steps of the golden ratio spread the tones evenly over any run of subjects.
    skin = Curves.mix(0.68, 0.28, number * 0.618 % 1);
    age = haircut == Haircut.RECEDING || dice.chance(0.2) ? dice.between(0.6, 1) : 0;
    boolean fair = age > 0.7 || (skin > 0.55 && dice.chance(0.5));
    hair = fair ? dice.between(0.17, 0.38) : dice.between(0.02, 0.07);
    shirt = dice.between(0.05, 0.6);
    iris = skin * dice.between(0.08, 0.35);
    lipTone = slight ? dice.between(0.42, 0.65) : dice.between(0.65, 0.78);
    beard = !slight && dice.chance(0.4) ? dice.between(0.4, 1) : 0;
    moustache = !slight && dice.chance(0.2) ? 0.9 : beard;
    parting = dice.within(1);
    halfWidth = dice.between(6.6, 7.5) + 0.35 * build;
    chin = dice.between(10.3, 11.7) + 0.6 * build;
    jaw = dice.between(2.3, 3.1) + 0.5 * build;
    cheeks = dice.between(0.15, 0.6);
    eyeX = halfWidth * dice.between(0.40, 0.46);
    eyeWidth = dice.between(1.3, 1.55);
    eyeHeight = dice.between(0.45, 0.68) - 0.05 * build;
    eyeSlant = dice.between(-0.04, 0.15);
    browY = dice.between(1.55, 2.05) - 0.2 * build;
    browWeight = dice.between(0.2, 0.3) + build * dice.between(0.05, 0.22);
    browArch = dice.between(0.15, 0.5);
    noseLength = chin * dice.between(0.29, 0.36);
    noseWidth = dice.between(0.85, 1.15) + 0.15 * build;
    noseHeight = dice.between(1.5, 2.2) + 0.2 * build;
    mouthY = -Curves.mix(noseLength, chin, dice.between(0.37, 0.43));
    mouthWidth = dice.between(2.1, 2.7);
    lips = dice.between(0.55, 0.95) - 0.1 * build;
    ears = dice.between(0.7, 1.3);
    wearsGlasses = dice.chance(0.35) ? 0.7 : 0;
    lensRoundness = dice.between(0, 1);
  }
}
