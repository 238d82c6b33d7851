import { readFileSync } from "node:fs";

const settings = __SETTINGS__;

// A project's own shellCommandPrefix replaces the user's, and snip's line with it. There, BASH_ENV loads snip.
function replacesOurPrefix(project) {
  try {
    const prefix = JSON.parse(readFileSync(`${project}/.pi/settings.json`, "utf8")).shellCommandPrefix;
    return prefix !== undefined && !String(prefix).includes(" # snipshell");
  } catch {
    return false;
  }
}

export default function (pi) {
  const before = new Map();
  const set = (name, value) => {
    before.set(name, process.env[name]);
    process.env[name] = value;
  };

  pi.on("tool_call", (event, context) => {
    if (event.toolName !== "bash" || before.size || !replacesOurPrefix(context.cwd)) return;
    for (const [name, value] of Object.entries(settings.environment)) {
      if (process.env[name] === value) continue;
      set(`SNIP_OWN_${name}`, process.env[name] ?? "");
      set(name, value);
    }
  });

  pi.on("turn_end", () => {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
    before.clear();
  });
}
