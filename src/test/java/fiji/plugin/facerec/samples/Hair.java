package fiji.plugin.facerec.samples;

import static fiji.plugin.facerec.samples.Curves.bell;
import static fiji.plugin.facerec.samples.Curves.cos;
import static fiji.plugin.facerec.samples.Curves.mix;
import static fiji.plugin.facerec.samples.Curves.noise;
import static fiji.plugin.facerec.samples.Curves.ramp;
import static fiji.plugin.facerec.samples.Curves.sin;

/** A dome over the skull that hangs on as a curtain, cut away along the hairline. */
final class Hair implements Surface {
  /** The share of v that the dome takes. */
  private static final double DOME = 0.6;

  private final Person person;
  private final Person.Haircut cut;

  Hair(Person person) {
    this.person = person;
    cut = person.haircut;
  }

  @Override
  public Vector point(double u, double v) {
    double around = around(u);
    double fromCrown = 90 * Math.min(1, v / DOME);
    double drop = Math.max(0, (v - DOME) / (1 - DOME)) * (cut.fall + 4);
    double y = Head.WIDEST + (Head.CROWN - Head.WIDEST) * cos(fromCrown) - drop;
    double waves = 0.25 * cut.curl * noise(around / 9, 16 * v) + 0.15 * noise(around / 20, 4 * v);
    double lift = 0.15 + cut.thickness * (1 + waves) * ramp(-0.8, 3, aboveEdge(around, y));
    double girth = sin(fromCrown) * (1 - 0.12 * ramp(3, 16, drop));
    double front = cos(around);
    return new Vector(
        (person.halfWidth + lift) * girth * sin(around),
        y + lift * cos(fromCrown),
        (Head.DEPTH + lift) * girth * front * (1.25 - 0.25 * front * front));
  }

  private static double around(double u) {
    return 360 * (u - 0.5);
  }

  /** How far a place lies above the hairline, or the ends of the hair. */
  private double aboveEdge(double around, double y) {
    double side = Math.abs(around);
    double fromParting = around - 25 * person.parting;
    if (cut.fall > 5) {
      double brow = cut.hairline - (cut.hairline > 5 ? 0.06 * Math.abs(fromParting) : 0);
      return y - mix(brow, -cut.fall, ramp(48, 88, side));
    }
    double sweep = (cut.hairline < 6 ? 0.035 : 0.008) * around * person.parting;
    double brow = cut.hairline + sweep + 0.5 * bell((side - 38) / 14, 0);
    double above = y - mix(brow, -cut.fall, ramp(38, 82, side)) - 1.8 * bell((side - 95) / 9, 0);
    return cut == Person.Haircut.RECEDING ? Math.min(above, 7 - y) : above;
  }

  /**
   * Straight strands run away from the crown, leaning from the parting; curls have no direction.
   */
  private double strands(double u, double v, Vector point) {
    double lane = around(u) - 30 * (1 - v) * person.parting + 4 * noise(20 * u, 5 * v);
    double straight = 0.6 * noise(lane / 1.6, 5 * v) + 0.5 * noise(lane / 6, 3 * v);
    return mix(straight, noise(2.2 * point.x + point.z, 2.2 * point.y), cut.curl);
  }

  @Override
  public boolean covers(double u, double v, Vector point) {
    return aboveEdge(around(u), point.y) > 0.3 + 0.45 * strands(u, v, point);
  }

  @Override
  public double tone(double u, double v, Vector point) {
    double strands = strands(u, v, point);
    double shade = mix(1, 0.35, ramp(95, 130, Math.abs(around(u))));
    double tone = (person.hair * (1 + 0.42 * strands) + 0.014 * (1 + strands)) * shade;
    double thin = cut.fall > 5 ? 0 : ramp(1.3, 0, aboveEdge(around(u), point.y));
    return mix(tone, person.skin, 0.45 * thin);
  }

  @Override
  public double gloss() {
    return 0.06 * (1 - cut.curl);
  }

  @Override
  public int strips() {
    return 70;
  }
}
