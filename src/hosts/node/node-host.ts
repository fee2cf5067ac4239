import { bytesToImage, type Image } from "../../pixels/image.ts";
import { type Access, Host, type Revisions } from "../../project/host/host.ts";
import { nodeDisk } from "./disk.ts";
import { GIT } from "./git.ts";
import { leadsInto, realPath } from "./links.ts";
import { codePath, packagePath } from "./package-root.ts";
import { nodeZlib } from "./zlib.ts";

export class NodeHost extends Host {
  readonly disk = nodeDisk;
  readonly zlib = nodeZlib;
  readonly packageFolder = packagePath();
  /** Beside the compiled code, so that running from the sources composes afresh. */
  readonly compiledRigs = codePath("rigs");
  readonly revisions: Revisions | undefined = GIT;

  get workingFolder(): string {
    return process.cwd();
  }

  async decodeImage(bytes: Uint8Array, checkSize: (width: number, height: number) => void): Promise<Image> {
    // Loaded on first use: it is the slowest module to start, and most commands need no decoder.
    const { default: sharp } = await import("sharp");
    const picture = sharp(bytes, { ignoreIcc: true, autoOrient: true, limitInputPixels: false });
    const { width, height } = await picture.metadata();
    checkSize(width, height);
    const rgba = picture.toColourspace("srgb").ensureAlpha().raw({ depth: "uchar" });
    const { data, info } = await rgba.toBuffer({ resolveWithObject: true });
    return bytesToImage(info.width, info.height, data);
  }

  staysInside(folder: string, path: string): boolean {
    return leadsInto([realPath(folder) ?? folder], path, "write");
  }

  mayTouch(_path: string, _access: Access): boolean {
    return true;
  }

  isConfinedTo(_folder: string): boolean {
    return false;
  }
}

export const nodeHost: Host = new NodeHost();
