// Runs before each test file of a shared process. The compiled package stays loaded, and all else starts afresh.
import { vi } from "vitest";

vi.resetModules();
