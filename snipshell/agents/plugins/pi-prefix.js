import { readFileSync } from "node:fs";

const settings = __SETTINGS__;

// A project's own shellCommandPrefix replaces the user's, and snip's line with it.
function prefixWithoutSnip(project) {
  try {
    const prefix = JSON.parse(readFileSync(`${project}/.pi/settings.json`, "utf8")).shellCommandPrefix;
    return prefix === undefined || prefix?.includes(" # snipshell") ? undefined : prefix ? `${prefix}\n` : "";
  } catch {
    return undefined;
  }
}

// The script in BASH_ENV puts that line back. The command stays as it is, since other extensions judge its text.
export default function (pi) {
  const before = new Map();
  const set = (name, value) => {
    before.set(name, process.env[name]);
    process.env[name] = value;
  };

  pi.on("tool_call", (event, context) => {
    const prefix = prefixWithoutSnip(context.cwd);
    if (event.toolName !== "bash" || prefix === undefined || before.size) return;
    set("SNIP_PI_PREFIX", prefix);
    set("SNIP_PI_BASH_ENV", process.env.BASH_ENV ?? "");
    set("BASH_ENV", settings.environment.BASH_ENV);
  });

  pi.on("turn_end", () => {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
    before.clear();
  });
}
