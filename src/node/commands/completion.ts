// Completion scripts, made from the same definitions that parse the command line.
import type { Command } from "commander";
import { print } from "../output.ts";

/** What may come next at one place on the command line. */
interface Place {
  /** The subcommands so far, then the option that is waiting for its value, if one is: "mines --first-click". */
  readonly key: string;
  readonly words: readonly string[];
  readonly takesFile: boolean;
}

function placesOf(command: Command, path: readonly string[] = []): Place[] {
  const takesFile = command.registeredArguments.some((argument) => argument.name() === "file");
  const words = [
    ...command.commands.map((sub) => sub.name()),
    ...command.registeredArguments.flatMap((argument) => argument.argChoices ?? []),
    ...(command.registeredArguments.some(({ description }) => description.includes('"last"')) ? ["last"] : []),
    ...command.options.flatMap((option) => option.long ?? []),
    "--help",
  ];
  const values = command.options
    .filter((option) => option.required)
    .map(({ long, argChoices = [], flags }) => ({
      key: [...path, long].join(" "),
      words: argChoices,
      takesFile: flags.includes("<file>"),
    }));
  const below = command.commands.flatMap((sub) => placesOf(sub, [...path, sub.name()]));
  return [{ key: path.join(" "), words, takesFile }, ...values, ...below];
}

const isOption = ({ key }: Place) => key.includes("--");

/** Shell code, common to bash and zsh, that sets `offers` and `files` from the words in `typed`. */
function lookUp(places: readonly Place[]): string {
  const keys = (list: readonly Place[]) => list.map(({ key }) => `" ${key}"`).join("|");
  const cases = places.map(
    ({ key, words, takesFile }) =>
      `    "${key && ` ${key}`}") offers="${words.join(" ")}" files=${takesFile ? 1 : ""} ;;`,
  );
  return `  local place="" word="" offers="" files=""
  for word in "\${typed[@]}"; do
    case "$place $word" in ${keys(places.filter((place) => place.key && !isOption(place)))}) place="$place $word" ;; esac
  done
  case "$place $word" in ${keys(places.filter(isOption))}) place="$place $word" ;; esac
  case "$place" in
${cases.join("\n")}
  esac`;
}

const SCRIPTS: Record<string, (places: readonly Place[]) => string> = {
  bash: (places) => `_minofield() {
  local typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}") current="\${COMP_WORDS[COMP_CWORD]}"
${lookUp(places)}
  COMPREPLY=($(compgen -W "$offers" -- "$current"))
  local IFS=$'\\n'
  if [ -n "$files" ]; then COMPREPLY+=($(compgen -f -- "$current")); fi
}
complete -o filenames -F _minofield minofield`,

  zsh: (places) => `#compdef minofield
_minofield() {
  local -a typed=("\${(@)words[2,CURRENT-1]}")
${lookUp(places)}
  compadd -- \${=offers}
  if [ -n "$files" ]; then _files; fi
}
if [ "$funcstack[1]" = _minofield ]; then _minofield "$@"; else compdef _minofield minofield; fi`,

  fish(places) {
    const keys = (list: readonly Place[]) => list.map(({ key }) => `" ${key}"`).join(" ");
    const rules = places.map(
      ({ key, words, takesFile }) =>
        `complete -c minofield -n '__minofield_at "${key && ` ${key}`}"' ${takesFile ? "-F" : "-f"} -a '${words.join(" ")}'`,
    );
    return `function __minofield_at
  set -l place ""
  set -l typed (commandline -opc)
  for word in $typed[2..]
    contains -- "$place $word" ${keys(places.filter((place) => place.key && !isOption(place)))}; and set place "$place $word"
  end
  contains -- "$place $typed[-1]" ${keys(places.filter(isOption))}; and set place "$place $typed[-1]"
  test "$place" = "$argv[1]"
end
${rules.join("\n")}`;
  },
};

export function completion(program: Command, shell: string): Promise<void> {
  return print(SCRIPTS[shell](placesOf(program)));
}
