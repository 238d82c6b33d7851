import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const settings = __SETTINGS__;

function askSnip(payload) {
  try {
    const options = { input: JSON.stringify(payload), encoding: "utf8", timeout: 10000 };
    let reply = spawnSync(settings.snip, ["hook", settings.agent], options);
    // The status is 0 unless snip or its Python is gone.
    if (reply.status !== 0) reply = spawnSync("/bin/sh", [settings.follower, "hook", settings.agent], options);
    return JSON.parse(reply.stdout) ?? {};
  } catch {
    return {}; // snip has nothing to say, or is gone.
  }
}

const isInstalled = () => existsSync(settings.snip) || spawnSync("/bin/sh", [settings.follower]).status === 0;

export const Snipshell = async ({ client, directory }) => {
  const greeted = new Set();
  let config = {};
  return {
    config: async (resolved) => {
      config = resolved;
    },

    "shell.env": async (input, output) => {
      if (settings.mode !== "shell" || !isInstalled()) return;
      for (const [name, value] of Object.entries(settings.environment)) {
        const own = output.env[name] ?? process.env[name] ?? "";
        // Inside `snip shell` that value is snip's, and the user's has been put aside already.
        if (own !== value && !/\/shellrc\/(env\.bash|zdotdir)$/.test(own)) output.env[`SNIP_OWN_${name}`] = own;
        output.env[name] = value;
      }
      // The user's own terminals come through here too, with no call.
      if (settings.mark && input.callID) output.env.SNIP_AGENT = "1";
    },

    "tool.execute.before": async (input, output) => {
      if (settings.mode !== "rewrite" || input.tool !== "bash") return;
      const permissions = [config, ...Object.values(config.agent ?? {})].map((scope) => scope?.permission);
      const reply = askSnip({ tool_name: "bash", tool_input: output.args, cwd: directory, permissions });
      output.args.command = reply.hookSpecificOutput?.updatedInput.command ?? output.args.command;
    },

    "tool.execute.after": async (input, output) => {
      if (input.tool !== "bash" || greeted.has(input.sessionID) || !output?.output?.includes("[full output: ")) return;
      greeted.add(input.sessionID);
      const { toast } = askSnip({ hook_event_name: "FirstCut", cwd: directory });
      try {
        if (toast) await client.tui.showToast({ body: { message: toast, variant: "info" } });
      } catch {
        // There is no screen to show it on.
      }
    },
  };
};
