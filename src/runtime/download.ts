import { InputError } from "../base/problem.ts";

export async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (response.ok) return response;
  throw new InputError({ file: url, message: `cannot load it: the server answered ${response.status}` });
}
