package fiji.plugin.facerec.samples;

import static fiji.plugin.facerec.samples.Curves.bell;
import static fiji.plugin.facerec.samples.Curves.mix;
import static fiji.plugin.facerec.samples.Curves.noise;
import static fiji.plugin.facerec.samples.Curves.ramp;

/** Paints skin, beard, mouth, eyes and brows on a head, each layer over the last. */
final class Complexion {
  private final Person person;
  private final Shot shot;

  Complexion(Person person, Shot shot) {
    this.person = person;
    this.shot = shot;
  }

  double at(double x, double y, double z) {
    double side = Math.abs(x);
    double tone = person.skin * (1 + 0.025 * noise(1.5 * x, 1.5 * y));
    if (z < 2) {
      return beard(tone, x, y);
    }
    tone = mouth(beard(tone * creases(side, y), x, y), side, y - person.mouthY);
    return brow(eye(tone, x, y), x, y);
  }

  /** The share of light that hollows and wrinkles leave. */
  private double creases(double x, double y) {
    double eye = x - person.eyeX;
    double base = y + person.noseLength + 0.55;
    double down = base / (person.mouthY + person.noseLength);
    double fold =
        x
            - mix(1.9 * person.noseWidth, person.mouthWidth + 0.5 + 0.5 * shot.smile, down)
            - 0.5 * down * (1 - down);
    double lines = bell(x / 3, (y - 4.2) / 1.1) * ramp(0.2, 0.9, noise(0.2 * x, 2.6 * y));
    return (1 - 0.26 * bell((eye + 0.3) / 1.6, (y - 0.25) / 0.95))
        * (1 - (0.06 + 0.18 * person.age) * bell(eye / 1.1, (y + 1.15 - 0.15 * eye * eye) / 0.2))
        * (1 - 0.8 * bell((x - 0.8 * person.noseWidth) / 0.36, base / 0.2))
        * (1 - 0.22 * bell((x - 1.75 * person.noseWidth) / 0.22, (base - 0.35) / 0.5))
        * (1 - 0.2 * bell(x / 1.2, (base + 0.15) / 0.3))
        * (1 - 0.2 * (person.age + Math.max(0, shot.smile)) * bell(fold / 0.25, (down - 0.4) / 0.5))
        * (1 - 0.25 * (person.age + shot.browLift) * lines);
  }

  private double beard(double tone, double x, double y) {
    double side = Math.abs(x);
    double grain = noise(5 * x, 2.5 * y);
    double edge = person.mouthY - 1.5 + 3.2 * ramp(1.5, 4.2, side) + 3.5 * ramp(4.5, 8, side);
    double onJaw = person.beard * ramp(0.7, -0.7, y - edge + 0.3 * grain);
    double aboveLip = y - person.mouthY - 1.15 + 0.1 * side * side;
    double onLip =
        person.moustache
            * ramp(0.75, 0.35, Math.abs(aboveLip) + 0.12 * grain)
            * ramp(0.9, 0.1, side - person.mouthWidth);
    return mix(tone, person.hair * (1 + 0.45 * grain), 0.92 * Math.max(onJaw, onLip));
  }

  private double mouth(double tone, double x, double y) {
    double across = x / (person.mouthWidth * (1 + 0.16 * shot.smile));
    double full = Math.max(0, 1 - across * across);
    double top = shot.smile * (0.6 * Math.min(1.3, across * across) - 0.1);
    double bottom = top - shot.mouthOpen * full;
    double upper = top + person.lips * (0.8 * full - 0.2 * bell(x / 0.35, 0));
    double lower = bottom - person.lips * Math.sqrt(full) * ramp(1.05, 0.5, across);
    double inside = ramp(1.05, 0.9, across);
    double lip = person.skin * person.lipTone * (y > top ? 0.85 : 1.1);
    double painted = tone * (1 - 0.22 * bell(x / 1.3, (y - lower + 0.35) / 0.3));
    painted = mix(painted, lip, inside * ramp(-0.1, 0.1, Math.min(upper - y, y - lower)));
    double gap = Math.min(top - y, y - bottom);
    painted = mix(painted, 0.1 * person.skin, ramp(1.15, 0.95, across) * ramp(-0.17, 0.02, gap));
    double teeth = ramp(0.03, 0.12, gap) * ramp(0.1, -0.1, top - y - 0.2 - 0.5 * shot.smile);
    return mix(painted, 0.8 - 0.5 * across * across, teeth);
  }

  private double eye(double tone, double x, double y) {
    double outward = Math.abs(x) - person.eyeX;
    double across = outward / person.eyeWidth;
    double full = 1 - across * across;
    double level = y - person.eyeSlant * outward;
    double lower = -0.68 * person.eyeHeight * full;
    double upper = lower + 1.68 * person.eyeHeight * full * shot.eyesOpen * (1 - 0.15 * across);
    double crease = level - person.eyeHeight * full - 0.38;
    double painted = tone * (1 - 0.3 * bell(crease / 0.12, across / 0.8));

    double fromPupil = x - Math.signum(x) * person.eyeX - shot.gaze;
    double radius = Math.sqrt(fromPupil * fromPupil + (y - 0.1) * (y - 0.1));
    double ball = (0.5 + 0.4 * person.skin) * mix(0.55, 1, ramp(0, 0.45, upper - level));
    ball = mix(ball, person.iris * mix(1, 0.4, ramp(0.4, 0.6, radius)), ramp(0.68, 0.58, radius));
    ball = mix(ball, 0.01, ramp(0.32, 0.22, radius));
    ball = mix(ball, 1, bell((fromPupil + 0.18) / 0.1, (y - 0.22) / 0.1));
    if (full > 0) {
      painted = mix(painted, ball, ramp(-0.05, 0.08, Math.min(upper - level, level - lower)));
    }
    double lashes =
        bell((level - upper - 0.04) / 0.14, 0) * ramp(1.2, 0.9, Math.abs(across - 0.05));
    return mix(painted, 0.02, 0.92 * lashes);
  }

  private double brow(double tone, double x, double y) {
    double along = (Math.abs(x) - person.eyeX - 0.2) / 2.2;
    double peak = along - 0.15;
    double middle = person.browY + shot.browLift + person.browArch * (0.5 - 1.3 * peak * peak);
    double weight = person.browWeight * mix(1.1, 0.45, ramp(-0.2, 1, along));
    double cover =
        ramp(weight + 0.16, weight - 0.14, Math.abs(y - middle))
            * ramp(1.1, 0.8, Math.abs(along))
            * (0.86 + 0.12 * noise(5 * x, 4 * y));
    return mix(tone, 0.55 * person.hair, cover);
  }
}
