package fiji.plugin.facerec.linalg;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The innermost loops on the Vector API. This is compiled apart, for Java 17, and loaded by name.
 *
 * <p>Multiplying and adding are not fused, so the bits are those of the plain loops. Masks are slow
 * in Java 17, so the last vector of a row overlaps the one before it instead, and both store the
 * same values there. A vector that crosses a call may be boxed, so each loop is written out. A
 * second size of FloatVector, used anywhere, would have the same effect.
 */
final class VectorLoops extends InnerLoops {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = FLOATS.length();

  /** Twelve sums need 32 registers. AVX2 has 16, and would run them at half the speed of eight. */
  private static final boolean FEW_REGISTERS = LANES == 8;

  /** Conversions between types are only fast from 256 bits on. */
  private static final boolean CONVERTS = LANES >= 8;

  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final VectorSpecies<Byte> BYTES =
      VectorSpecies.of(byte.class, VectorShape.forBitSize(Byte.SIZE * Math.max(8, LANES)));

  @Override
  String description() {
    return "Arithmetic runs on Java's Vector API, " + FLOATS.vectorBitSize() + " bits at a time.";
  }

  @Override
  int lanes() {
    return LANES;
  }

  /**
   * A few rows of sums stay in registers while the terms pass. Their number and width are those for
   * which HotSpot makes the fastest code.
   */
  @Override
  void addProducts(ProductTile tile) {
    if (tile.right - tile.left < LANES || (tile.transposed && tile.bottom < 4)) {
      super.addProducts(tile);
      return;
    }
    int wide = tile.transposed || FEW_REGISTERS ? 2 : 3;
    int j = tile.left;
    // The overlapping vector must be loaded before its neighbour is stored, so it is never alone.
    if ((tile.right - j + LANES - 1) / LANES % wide == 1) {
      for (int i = tile.top; i < tile.bottom; i += tile.transposed ? 8 : 4) {
        if (tile.transposed) {
          addCrossOneWide(tile, i, j);
        } else {
          addOneWide(tile, i, j);
        }
      }
      j += LANES;
    }
    for (; j < tile.right; j += wide * LANES) {
      for (int i = tile.top; i < tile.bottom; i += 4) {
        if (tile.transposed) {
          addCrossTwoWide(tile, i, j);
        } else if (FEW_REGISTERS) {
          addTwoWide(tile, i, j);
        } else {
          addThreeWide(tile, i, j);
        }
      }
    }
  }

  @Override
  void subtract(byte[] greys, int start, float[] origin, float[] into, int offset, int count) {
    if (!CONVERTS || count < LANES) {
      super.subtract(greys, start, origin, into, offset, count);
      return;
    }
    for (int next = 0; next < count; next += LANES) {
      int j = Math.min(next, count - LANES);
      IntVector signed =
          (IntVector)
              ByteVector.fromArray(BYTES, greys, start + j)
                  .convertShape(VectorOperators.B2I, INTS, 0);
      ((FloatVector) signed.and(0xff).convert(VectorOperators.I2F, 0))
          .sub(FloatVector.fromArray(FLOATS, origin, offset + j))
          .intoArray(into, offset + j);
    }
  }

  @Override
  void copyScaled(float factor, float[] values, int start, float[] into, int count) {
    if (count < LANES) {
      super.copyScaled(factor, values, start, into, count);
      return;
    }
    for (int next = 0; next < count; next += LANES) {
      int j = Math.min(next, count - LANES);
      FloatVector.fromArray(FLOATS, values, start + j).mul(factor).intoArray(into, j);
    }
  }

  /** Past the last row or column, that one is worked out again. */
  private static void addThreeWide(ProductTile tile, int i0, int j0) {
    int i1 = Math.min(i0 + 1, tile.bottom - 1);
    int i2 = Math.min(i0 + 2, tile.bottom - 1);
    int i3 = Math.min(i0 + 3, tile.bottom - 1);
    int j1 = Math.min(j0 + LANES, tile.right - LANES);
    int j2 = Math.min(j1 + LANES, tile.right - LANES);
    float[] c0 = tile.sums(i0);
    float[] c1 = tile.sums(i1);
    float[] c2 = tile.sums(i2);
    float[] c3 = tile.sums(i3);
    float[] row0 = tile.a[i0];
    float[] row1 = tile.a[i1];
    float[] row2 = tile.a[i2];
    float[] row3 = tile.a[i3];
    FloatVector s00 = FloatVector.fromArray(FLOATS, c0, j0);
    FloatVector s01 = FloatVector.fromArray(FLOATS, c0, j1);
    FloatVector s02 = FloatVector.fromArray(FLOATS, c0, j2);
    FloatVector s10 = FloatVector.fromArray(FLOATS, c1, j0);
    FloatVector s11 = FloatVector.fromArray(FLOATS, c1, j1);
    FloatVector s12 = FloatVector.fromArray(FLOATS, c1, j2);
    FloatVector s20 = FloatVector.fromArray(FLOATS, c2, j0);
    FloatVector s21 = FloatVector.fromArray(FLOATS, c2, j1);
    FloatVector s22 = FloatVector.fromArray(FLOATS, c2, j2);
    FloatVector s30 = FloatVector.fromArray(FLOATS, c3, j0);
    FloatVector s31 = FloatVector.fromArray(FLOATS, c3, j1);
    FloatVector s32 = FloatVector.fromArray(FLOATS, c3, j2);
    for (int k = tile.firstTerm; k < tile.endTerm; k++) {
      FloatVector b0 = FloatVector.fromArray(FLOATS, tile.b[k], j0);
      FloatVector b1 = FloatVector.fromArray(FLOATS, tile.b[k], j1);
      FloatVector b2 = FloatVector.fromArray(FLOATS, tile.b[k], j2);
      FloatVector a0 = FloatVector.broadcast(FLOATS, row0[k]);
      s00 = a0.mul(b0).add(s00);
      s01 = a0.mul(b1).add(s01);
      s02 = a0.mul(b2).add(s02);
      FloatVector a1 = FloatVector.broadcast(FLOATS, row1[k]);
      s10 = a1.mul(b0).add(s10);
      s11 = a1.mul(b1).add(s11);
      s12 = a1.mul(b2).add(s12);
      FloatVector a2 = FloatVector.broadcast(FLOATS, row2[k]);
      s20 = a2.mul(b0).add(s20);
      s21 = a2.mul(b1).add(s21);
      s22 = a2.mul(b2).add(s22);
      FloatVector a3 = FloatVector.broadcast(FLOATS, row3[k]);
      s30 = a3.mul(b0).add(s30);
      s31 = a3.mul(b1).add(s31);
      s32 = a3.mul(b2).add(s32);
    }
    s00.intoArray(c0, j0);
    s01.intoArray(c0, j1);
    s02.intoArray(c0, j2);
    s10.intoArray(c1, j0);
    s11.intoArray(c1, j1);
    s12.intoArray(c1, j2);
    s20.intoArray(c2, j0);
    s21.intoArray(c2, j1);
    s22.intoArray(c2, j2);
    s30.intoArray(c3, j0);
    s31.intoArray(c3, j1);
    s32.intoArray(c3, j2);
  }

  private static void addTwoWide(ProductTile tile, int i0, int j0) {
    int i1 = Math.min(i0 + 1, tile.bottom - 1);
    int i2 = Math.min(i0 + 2, tile.bottom - 1);
    int i3 = Math.min(i0 + 3, tile.bottom - 1);
    int j1 = Math.min(j0 + LANES, tile.right - LANES);
    float[] c0 = tile.sums(i0);
    float[] c1 = tile.sums(i1);
    float[] c2 = tile.sums(i2);
    float[] c3 = tile.sums(i3);
    float[] row0 = tile.a[i0];
    float[] row1 = tile.a[i1];
    float[] row2 = tile.a[i2];
    float[] row3 = tile.a[i3];
    FloatVector s00 = FloatVector.fromArray(FLOATS, c0, j0);
    FloatVector s01 = FloatVector.fromArray(FLOATS, c0, j1);
    FloatVector s10 = FloatVector.fromArray(FLOATS, c1, j0);
    FloatVector s11 = FloatVector.fromArray(FLOATS, c1, j1);
    FloatVector s20 = FloatVector.fromArray(FLOATS, c2, j0);
    FloatVector s21 = FloatVector.fromArray(FLOATS, c2, j1);
    FloatVector s30 = FloatVector.fromArray(FLOATS, c3, j0);
    FloatVector s31 = FloatVector.fromArray(FLOATS, c3, j1);
    for (int k = tile.firstTerm; k < tile.endTerm; k++) {
      FloatVector b0 = FloatVector.fromArray(FLOATS, tile.b[k], j0);
      FloatVector b1 = FloatVector.fromArray(FLOATS, tile.b[k], j1);
      FloatVector a0 = FloatVector.broadcast(FLOATS, row0[k]);
      s00 = a0.mul(b0).add(s00);
      s01 = a0.mul(b1).add(s01);
      FloatVector a1 = FloatVector.broadcast(FLOATS, row1[k]);
      s10 = a1.mul(b0).add(s10);
      s11 = a1.mul(b1).add(s11);
      FloatVector a2 = FloatVector.broadcast(FLOATS, row2[k]);
      s20 = a2.mul(b0).add(s20);
      s21 = a2.mul(b1).add(s21);
      FloatVector a3 = FloatVector.broadcast(FLOATS, row3[k]);
      s30 = a3.mul(b0).add(s30);
      s31 = a3.mul(b1).add(s31);
    }
    s00.intoArray(c0, j0);
    s01.intoArray(c0, j1);
    s10.intoArray(c1, j0);
    s11.intoArray(c1, j1);
    s20.intoArray(c2, j0);
    s21.intoArray(c2, j1);
    s30.intoArray(c3, j0);
    s31.intoArray(c3, j1);
  }

  private static void addOneWide(ProductTile tile, int i0, int j0) {
    int i1 = Math.min(i0 + 1, tile.bottom - 1);
    int i2 = Math.min(i0 + 2, tile.bottom - 1);
    int i3 = Math.min(i0 + 3, tile.bottom - 1);
    float[] c0 = tile.sums(i0);
    float[] c1 = tile.sums(i1);
    float[] c2 = tile.sums(i2);
    float[] c3 = tile.sums(i3);
    float[] row0 = tile.a[i0];
    float[] row1 = tile.a[i1];
    float[] row2 = tile.a[i2];
    float[] row3 = tile.a[i3];
    FloatVector s00 = FloatVector.fromArray(FLOATS, c0, j0);
    FloatVector s10 = FloatVector.fromArray(FLOATS, c1, j0);
    FloatVector s20 = FloatVector.fromArray(FLOATS, c2, j0);
    FloatVector s30 = FloatVector.fromArray(FLOATS, c3, j0);
    for (int k = tile.firstTerm; k < tile.endTerm; k++) {
      FloatVector b0 = FloatVector.fromArray(FLOATS, tile.b[k], j0);
      s00 = b0.mul(row0[k]).add(s00);
      s10 = b0.mul(row1[k]).add(s10);
      s20 = b0.mul(row2[k]).add(s20);
      s30 = b0.mul(row3[k]).add(s30);
    }
    s00.intoArray(c0, j0);
    s10.intoArray(c1, j0);
    s20.intoArray(c2, j0);
    s30.intoArray(c3, j0);
  }

  /** The last four rows may start above {@code top}. Its own sums are then stored last. */
  private static void addCrossTwoWide(ProductTile tile, int top, int j0) {
    int i = Math.min(top, tile.bottom - 4);
    int j1 = Math.min(j0 + LANES, tile.right - LANES);
    float[] c0 = tile.sums(Math.max(top, i));
    float[] c1 = tile.sums(Math.max(top, i + 1));
    float[] c2 = tile.sums(Math.max(top, i + 2));
    float[] c3 = tile.sums(Math.max(top, i + 3));
    FloatVector s00 = FloatVector.fromArray(FLOATS, c0, j0);
    FloatVector s01 = FloatVector.fromArray(FLOATS, c0, j1);
    FloatVector s10 = FloatVector.fromArray(FLOATS, c1, j0);
    FloatVector s11 = FloatVector.fromArray(FLOATS, c1, j1);
    FloatVector s20 = FloatVector.fromArray(FLOATS, c2, j0);
    FloatVector s21 = FloatVector.fromArray(FLOATS, c2, j1);
    FloatVector s30 = FloatVector.fromArray(FLOATS, c3, j0);
    FloatVector s31 = FloatVector.fromArray(FLOATS, c3, j1);
    for (int k = tile.firstTerm; k < tile.endTerm; k++) {
      FloatVector b0 = FloatVector.fromArray(FLOATS, tile.b[k], j0);
      FloatVector b1 = FloatVector.fromArray(FLOATS, tile.b[k], j1);
      FloatVector a0 = FloatVector.broadcast(FLOATS, tile.a[k][i]);
      s00 = a0.mul(b0).add(s00);
      s01 = a0.mul(b1).add(s01);
      FloatVector a1 = FloatVector.broadcast(FLOATS, tile.a[k][i + 1]);
      s10 = a1.mul(b0).add(s10);
      s11 = a1.mul(b1).add(s11);
      FloatVector a2 = FloatVector.broadcast(FLOATS, tile.a[k][i + 2]);
      s20 = a2.mul(b0).add(s20);
      s21 = a2.mul(b1).add(s21);
      FloatVector a3 = FloatVector.broadcast(FLOATS, tile.a[k][i + 3]);
      s30 = a3.mul(b0).add(s30);
      s31 = a3.mul(b1).add(s31);
    }
    s00.intoArray(c0, j0);
    s01.intoArray(c0, j1);
    s10.intoArray(c1, j0);
    s11.intoArray(c1, j1);
    s20.intoArray(c2, j0);
    s21.intoArray(c2, j1);
    s30.intoArray(c3, j0);
    s31.intoArray(c3, j1);
  }

  private static void addCrossOneWide(ProductTile tile, int i0, int j0) {
    int i1 = Math.min(i0 + 1, tile.bottom - 1);
    int i2 = Math.min(i0 + 2, tile.bottom - 1);
    int i3 = Math.min(i0 + 3, tile.bottom - 1);
    int i4 = Math.min(i0 + 4, tile.bottom - 1);
    int i5 = Math.min(i0 + 5, tile.bottom - 1);
    int i6 = Math.min(i0 + 6, tile.bottom - 1);
    int i7 = Math.min(i0 + 7, tile.bottom - 1);
    float[] c0 = tile.sums(i0);
    float[] c1 = tile.sums(i1);
    float[] c2 = tile.sums(i2);
    float[] c3 = tile.sums(i3);
    float[] c4 = tile.sums(i4);
    float[] c5 = tile.sums(i5);
    float[] c6 = tile.sums(i6);
    float[] c7 = tile.sums(i7);
    FloatVector s00 = FloatVector.fromArray(FLOATS, c0, j0);
    FloatVector s10 = FloatVector.fromArray(FLOATS, c1, j0);
    FloatVector s20 = FloatVector.fromArray(FLOATS, c2, j0);
    FloatVector s30 = FloatVector.fromArray(FLOATS, c3, j0);
    FloatVector s40 = FloatVector.fromArray(FLOATS, c4, j0);
    FloatVector s50 = FloatVector.fromArray(FLOATS, c5, j0);
    FloatVector s60 = FloatVector.fromArray(FLOATS, c6, j0);
    FloatVector s70 = FloatVector.fromArray(FLOATS, c7, j0);
    for (int k = tile.firstTerm; k < tile.endTerm; k++) {
      FloatVector b0 = FloatVector.fromArray(FLOATS, tile.b[k], j0);
      s00 = b0.mul(tile.a[k][i0]).add(s00);
      s10 = b0.mul(tile.a[k][i1]).add(s10);
      s20 = b0.mul(tile.a[k][i2]).add(s20);
      s30 = b0.mul(tile.a[k][i3]).add(s30);
      s40 = b0.mul(tile.a[k][i4]).add(s40);
      s50 = b0.mul(tile.a[k][i5]).add(s50);
      s60 = b0.mul(tile.a[k][i6]).add(s60);
      s70 = b0.mul(tile.a[k][i7]).add(s70);
    }
    s00.intoArray(c0, j0);
    s10.intoArray(c1, j0);
    s20.intoArray(c2, j0);
    s30.intoArray(c3, j0);
    s40.intoArray(c4, j0);
    s50.intoArray(c5, j0);
    s60.intoArray(c6, j0);
    s70.intoArray(c7, j0);
  }
}
