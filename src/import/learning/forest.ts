import type { Random } from "../../base/random.ts";
import { TURN_FEATURE } from "./features.ts";

export interface Dimensions {
  readonly featureCount: number;
  readonly partCount: number;
}

/** Labelled pixels: `featureCount` bytes and a part for each. */
export interface Samples extends Dimensions {
  readonly features: Uint8ClampedArray;
  /** Labels less one. */
  readonly parts: Uint8Array;
}

/**
 * Three numbers a node: a feature, a threshold, and where the child for greater values starts; the other
 * child comes next. A leaf has the feature `LEAF`, and then where its belief starts.
 */
interface Tree {
  readonly nodes: Int32Array;
  readonly beliefs: Float32Array;
}

/** Extremely randomised trees (Geurts, Ernst and Wehenkel, 2006) that tell a pixel's part from its features. */
export interface Forest extends Dimensions {
  readonly trees: readonly Tree[];
}

const LEAF = -1;
const SMALLEST_SPLIT = 8;
const TESTS_TRIED = 20;
/** A test is judged on at most this many of a node's samples. */
const SUBSAMPLE = 96;
/** n·log(n), rounded so that no machine's last digit can pick another test. */
const ENTROPY_TERMS = Int32Array.from({ length: SUBSAMPLE + 1 }, (_, n) =>
  Math.round(n * Math.log(n || 1) * 1024),
);

export function growForest(samples: Samples, trees: number, samplesEach: number, random: Random): Forest {
  const count = samples.parts.length;
  const grown = Array.from({ length: count === 0 ? 0 : trees }, () => {
    const chosen = new Int32Array(Math.min(count, samplesEach)).map(() => random.below(count));
    return new TreeGrower(samples, chosen, random).grow();
  });
  return { trees: grown, featureCount: samples.featureCount, partCount: samples.partCount };
}

/** A belief for each pixel. */
export function askForest(
  { trees, featureCount, partCount }: Forest,
  features: Uint8ClampedArray,
): Float32Array {
  const count = features.length / featureCount;
  const sums = new Float32Array(count * partCount);
  const share = 1 / trees.length;
  for (const { nodes, beliefs } of trees) {
    for (let pixel = 0; pixel < count; pixel++) {
      const start = pixel * featureCount;
      let node = 0;
      while (nodes[node] !== LEAF) {
        node = features[start + nodes[node]] > nodes[node + 1] ? nodes[node + 2] : node + 3;
      }
      const leaf = nodes[node + 1];
      for (let part = 0; part < partCount; part++)
        sums[pixel * partCount + part] += beliefs[leaf + part] * share;
    }
  }
  return sums;
}

class TreeGrower {
  private readonly samples: Samples;
  /** Sample numbers, sorted in place so that each node owns a run of them. */
  private readonly order: Int32Array;
  private readonly random: Random;
  private readonly nodes: number[] = [];
  private readonly beliefs: number[] = [];
  private readonly subsampleStarts = new Int32Array(SUBSAMPLE);
  private readonly subsampleParts = new Uint8Array(SUBSAMPLE);
  private readonly totals: Int32Array;
  private readonly above: Int32Array;

  constructor(samples: Samples, order: Int32Array, random: Random) {
    this.samples = samples;
    this.order = order;
    this.random = random;
    this.totals = new Int32Array(samples.partCount);
    this.above = new Int32Array(samples.partCount);
  }

  grow(): Tree {
    this.addNode(0, this.order.length);
    return { nodes: Int32Array.from(this.nodes), beliefs: Float32Array.from(this.beliefs) };
  }

  private addNode(from: number, to: number): void {
    const subsampled = this.takeSubsample(from, to);
    const isSettled = to - from < SMALLEST_SPLIT || this.totals[this.subsampleParts[0]] === subsampled;
    const test = isSettled ? undefined : this.bestTest(subsampled);
    if (!test) {
      this.nodes.push(LEAF, this.beliefs.length, 0);
      for (const total of this.totals) this.beliefs.push(total / subsampled);
      return;
    }
    const middle = this.partition(from, to, test.feature, test.threshold);
    const node = this.nodes.push(test.feature, test.threshold, 0) - 3;
    this.addNode(from, middle);
    this.nodes[node + 2] = this.nodes.length;
    this.addNode(middle, to);
  }

  private takeSubsample(from: number, to: number): number {
    const subsampled = Math.min(SUBSAMPLE, to - from);
    this.totals.fill(0);
    for (let slot = 0; slot < subsampled; slot++) {
      const sample = this.order[from + Math.floor((slot * (to - from)) / subsampled)];
      this.subsampleStarts[slot] = sample * this.samples.featureCount;
      this.subsampleParts[slot] = this.samples.parts[sample];
      this.totals[this.subsampleParts[slot]]++;
    }
    return subsampled;
  }

  /** Of some random tests, the one that leaves the least entropy. */
  private bestTest(subsampled: number): { feature: number; threshold: number } | undefined {
    const { subsampleStarts, subsampleParts, totals, above, random } = this;
    const { features, featureCount, partCount } = this.samples;
    let best: { feature: number; threshold: number } | undefined;
    let leastEntropy = Infinity;
    for (let tried = 0; tried < TESTS_TRIED; tried++) {
      const feature = tried === 0 ? TURN_FEATURE : random.below(featureCount);
      const first = features[subsampleStarts[random.below(subsampled)] + feature];
      const threshold = (first + features[subsampleStarts[random.below(subsampled)] + feature]) >> 1;
      for (let part = 0; part < partCount; part++) above[part] = 0;
      let aboveCount = 0;
      for (let slot = 0; slot < subsampled; slot++) {
        // The sign bit, since a branch here would be mispredicted half of the time.
        const isAbove = (threshold - features[subsampleStarts[slot] + feature]) >>> 31;
        above[subsampleParts[slot]] += isAbove;
        aboveCount += isAbove;
      }
      if (aboveCount === 0) continue;
      let entropy = ENTROPY_TERMS[aboveCount] + ENTROPY_TERMS[subsampled - aboveCount];
      for (let part = 0; part < partCount; part++) {
        entropy -= ENTROPY_TERMS[above[part]] + ENTROPY_TERMS[totals[part] - above[part]];
      }
      if (entropy >= leastEntropy) continue;
      leastEntropy = entropy;
      best = { feature, threshold };
    }
    return best;
  }

  /** Moves the samples above the threshold to the end of the run, and returns where they start. */
  private partition(from: number, to: number, feature: number, threshold: number): number {
    const { order } = this;
    const { features, featureCount } = this.samples;
    let middle = from;
    for (let at = from; at < to; at++) {
      const sample = order[at];
      order[at] = order[middle];
      order[middle] = sample;
      middle += 1 - ((threshold - features[sample * featureCount + feature]) >>> 31);
    }
    return middle;
  }
}
