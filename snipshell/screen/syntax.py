"""Parses a command line just far enough to find its top-level pipelines. Anything unfamiliar is Unparsable."""

from __future__ import annotations

MAX_LINE_LENGTH = 65_536
MAX_NESTING = 32

_WORD_ENDS = frozenset(" \t\n;&|<>()")
_SPECIAL = _WORD_ENDS | frozenset("\\'\"$`*?[{~")
_REDIRECTIONS = ("&>>", "<<<", "<<-", "&>", ">>", ">|", ">&", "<<", "<&", "<>", ">", "<")
_SEPARATORS = (";;&", "&&", "||", "|&", ";;", ";&", ";", "&", "|", "\n")
_CLOSERS = {"if": "fi", "for": "done", "select": "done", "while": "done", "until": "done", "case": "esac", "{": "}"}
_INSIDE_BLOCKS = frozenset(("then", "elif", "else", "do"))
_STRAY = _INSIDE_BLOCKS | {"fi", "done", "esac", "}", "coproc", "repeat", "foreach"}


class Unparsable(Exception):
    pass


class Word:
    def __init__(self, start: int) -> None:
        self.start = self.end = start
        self.value = ""  # Without quotes; expansions stay as they were written.
        self.literal = True  # Whether the program receives exactly `value`.
        self.unquoted = ""  # The parts of `value` that could be a pattern.
        self.is_array = False


class Command:
    """One stage of a pipeline: a simple command, or a block with the commands inside it."""

    def __init__(self) -> None:
        self.assignments: list[Word] = []
        self.words: list[Word] = []
        self.redirections: list[tuple[str, str, str]] = []  # Descriptor, operator, target.
        self.targets: list[Word] = []  # Of the redirections, without the ends of heredocs.
        self.substitutes = False
        self.substituted: list[Pipeline] = []  # Inside `$(…)` and `<(…)`.
        self.backquoted = ""  # Such commands are not parsed.
        self.block = ""
        self.inner: list[Pipeline] = []

    @property
    def argv(self) -> list[str]:
        return [word.value for word in self.words]

    @property
    def redirected(self) -> bool:
        """By anything but `2>&1`, which leaves all that it prints with the same reader."""
        return self.redirections not in ([], [("2", ">&", "1")])

    @property
    def output_file(self) -> str:
        """Where its stdout goes, as written. Empty if that may be the line's own stdout."""
        targets = [(operator, target) for number, operator, target in self.redirections if number in ("1", "&")]
        if not targets:
            return ""
        operator, target = targets[-1]
        is_device = target != "/dev/null" and target.startswith(("/dev", "/proc"))
        return "" if operator == ">&" or is_device else target

    @property
    def input_files(self) -> list[str]:
        return [target for number, operator, target in self.redirections if (number, operator) == ("0", "<")]

    @property
    def joins_stderr(self) -> bool:
        """Whether its stderr ends up where its stdout does."""
        outputs = [redirection for redirection in self.redirections if redirection[0] in ("1", "2", "&")]
        return bool(outputs) and (outputs[-1][0] == "&" or outputs[-1] == ("2", ">&", "1"))

    @property
    def body(self) -> list[Pipeline]:
        """A block's commands. The `NAME in WORDS` that opens a loop is none."""
        return self.inner[self.block in ("for", "select") :]


class Pipeline:
    def __init__(self, start: int) -> None:
        self.start = self.end = start
        self.stages: list[Command] = []
        self.timed = self.negated = False
        self.operator = ""  # The `&&`, `||`, `;` or `&` after it.
        self.is_final = False  # Nothing runs after it in its line, block or branch.

    @property
    def background(self) -> bool:
        return self.operator == "&"


def every_pipeline(pipelines: list[Pipeline], substituted: bool = False) -> list[Pipeline]:
    """These, and those inside their blocks. With `substituted`, also those whose output becomes a word."""
    stages = [stage for pipeline in pipelines for stage in pipeline.stages]
    inside = (stage.inner + stage.substituted if substituted else stage.body for stage in stages)
    return pipelines + [inner for each in inside for inner in every_pipeline(each, substituted)]


class Line:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_LINE_LENGTH:
            raise Unparsable(f"it is longer than {MAX_LINE_LENGTH} characters")
        if "\r" in text or "\0" in text:
            raise Unparsable("it holds a carriage return or a NUL")
        self.text = text
        self.comments: list[str] = []
        self._at = self._depth = 0
        self._heredocs: list[tuple[str, bool]] = []
        self.pipelines = self._list("")

    def _list(self, closer: str) -> list[Pipeline]:
        """Pipelines up to and including a closing word or parenthesis, or else to the end."""
        self._descend(1)
        pipelines: list[Pipeline] = []
        in_pattern = closer == "esac"
        latest = Pipeline(0)  # Of the current branch; a dummy while that is empty.
        while True:
            self._skip_space(newlines=True)
            if self._at >= len(self.text):
                if closer:
                    raise Unparsable(f"`{closer}` is missing")
                break
            ahead = ")" if self.text[self._at] == ")" else self._peek_word()
            if closer and ahead == closer:
                self._at += len(closer)
                break
            if in_pattern:
                self._skip_case_pattern()
                in_pattern = False
            elif closer and ahead in _INSIDE_BLOCKS:
                self._at += len(ahead)
                latest.is_final, latest = ahead in ("elif", "else"), Pipeline(0)
            elif closer == "esac" and (ending := self._take((";;&", ";;", ";&"))):
                latest.is_final, latest = ending == ";;", Pipeline(0)
                in_pattern = True
            else:
                pipelines.append(latest := self._pipeline())
                self._end_pipeline(latest)
        latest.is_final = True
        self._descend(-1)
        return pipelines

    def _end_pipeline(self, pipeline: Pipeline) -> None:
        if operator := self._take(("&&", "||")):
            pipeline.operator = operator
            self._skip_space(newlines=True)
            if self._at >= len(self.text):
                raise Unparsable("it ends in an operator")
        elif not self.text.startswith((";;", ";&"), self._at):
            pipeline.operator = self._take((";", "&"))

    def _pipeline(self) -> Pipeline:
        pipeline = Pipeline(self._at)
        while (keyword := self._peek_word()) in ("!", "time") or (keyword == "-p" and self._at > pipeline.start):
            pipeline.timed |= keyword == "time"
            pipeline.negated |= keyword == "!"
            self._at += len(keyword)
            self._skip_space()
        while True:
            pipeline.stages.append(self._command(pipeline))
            if self.text.startswith("||", self._at) or not (pipe := self._take(("|&", "|"))):
                return pipeline
            pipeline.stages[-1].redirections += [("2", ">&", "1")] * (pipe == "|&")
            self._skip_space(newlines=True)

    def _command(self, pipeline: Pipeline) -> Command:
        command, text, start = Command(), self.text, self._at
        self._block(command)
        while True:
            if self._at > start:
                pipeline.end = self._at
            self._skip_space()
            if self._redirection(command):
                continue
            if self._at >= len(text) or text[self._at] == ")" or text.startswith(_SEPARATORS, self._at):
                break
            if command.block:
                if self._peek_word() in _STRAY:
                    break
                raise Unparsable(f"a word follows `{command.block}`")
            if text[self._at] == "(":
                self._function(command)
                continue
            word = self._word(command)
            name, equals, _ = text[word.start : word.end].partition("=")
            assigns = equals and name.removesuffix("+").partition("[")[0].isidentifier()
            (command.assignments if assigns and not command.words else command.words).append(word)
        if not (command.words or command.assignments or command.redirections or command.block):
            raise Unparsable("a command is missing")
        return command

    def _block(self, command: Command) -> None:
        keyword = "(" if self.text.startswith("(", self._at) else self._peek_word()
        if keyword in _STRAY or keyword == "!":
            raise Unparsable(f"`{keyword}` is unexpected")
        if self.text.startswith("((", self._at):
            self._skip_balanced("(", ")", command)
        elif keyword == "[[":
            self._skip_words_through("]]", command)
        elif keyword == "function":
            self._at += len(keyword)
            self._skip_space()
            command.words.append(self._word(command))
            self._function(command)
            return
        elif keyword == "(" or keyword in _CLOSERS:
            self._at += len(keyword)
            if keyword == "case":
                self._skip_words_through("in", command)
            command.inner += self._list(_CLOSERS.get(keyword, ")"))
        else:
            return
        command.block = keyword

    def _function(self, command: Command) -> None:
        self._skip_space()
        if len(command.words) != 1 or not (self._take(("()", "( )")) or self._peek_word() == "{"):
            raise Unparsable("a parenthesis is unexpected")
        self._skip_space(newlines=True)
        self._descend(1)
        self._block(command)
        self._descend(-1)
        command.block = "function"

    def _redirection(self, command: Command) -> bool:
        text, end = self.text, self._at
        while end < len(text) and text[end] in "0123456789":
            end += 1
        if not text.startswith(_REDIRECTIONS, end) or text.startswith(("<(", ">("), end):
            return False
        operator = next(operator for operator in _REDIRECTIONS if text.startswith(operator, end))
        if operator[0] == "&" and end > self._at:
            return False
        descriptor = text[self._at : end] or {"<": "0", ">": "1", "&": "&"}[operator[0]]
        self._at = end + len(operator)
        self._skip_space()
        target = self._word(command)
        if operator in ("<<", "<<-"):
            self._heredocs.append((target.value, operator == "<<-"))
        else:
            command.targets.append(target)
        command.redirections.append((descriptor.lstrip("0") or "0", operator, target.value))
        return True

    def _word(self, command: Command) -> Word:
        text, word = self.text, Word(self._at)
        while self._at < len(text):
            start, char = self._at, text[self._at]
            if char not in _SPECIAL:
                while self._at < len(text) and text[self._at] not in _SPECIAL:
                    self._at += 1
                word.value += text[start : self._at]
                word.unquoted += text[start : self._at]
            elif char == "\\":
                self._at += 2
                word.value += text[start + 1 : self._at].strip("\n")
            elif char == "'":
                self._at = self._find("'", start + 1) + 1
                word.value += text[start + 1 : self._at - 1]
            elif char == '"':
                self._double_quoted(word, command)
            elif self._expansion(command, quoted=False):
                word.value += text[start : self._at]
                word.unquoted += text[start : self._at] if text.startswith("${", start) else ""
                word.literal = False
            elif char == "(" and word.value.endswith("="):
                self._skip_balanced("(", ")", command)
                word.literal, word.is_array = False, True
            elif char in _WORD_ENDS:
                break
            else:
                self._at += 1
                word.value += char
                word.unquoted += char
                word.literal = False
        if self._at == word.start or self._at > len(text):
            raise Unparsable("a word is missing")
        word.end = self._at
        return word

    def _double_quoted(self, word: Word, command: Command) -> None:
        text = self.text
        self._at += 1
        pieces = []
        while not self._take(('"',)):
            start = self._at
            if start >= len(text):
                raise Unparsable("a quote is not closed")
            if text[start] == "\\" and text[start + 1 : start + 2] in tuple('$`"\\\n'):
                self._at += 2
                pieces.append(text[start + 1].strip("\n"))
                continue
            if text[start] in "$`":
                word.literal = False
            if not self._expansion(command, quoted=True):
                self._at += 1
                while self._at < len(text) and text[self._at] not in '"\\$`':
                    self._at += 1
            pieces.append(text[start : self._at])
        word.value += "".join(pieces)

    def _expansion(self, command: Command, quoted: bool) -> bool:
        """Step over an expansion that has an end of its own."""
        text, start = self.text, self._at
        if text.startswith(("$((", "${", "$["), start):
            self._at += 1
            command.substitutes |= text.startswith(("{ ", "{|", "{\n", "{\t"), self._at)
            opening = text[self._at]
            self._skip_balanced(opening, {"(": ")", "{": "}", "[": "]"}[opening], command)
        elif text.startswith("$(", start) or (not quoted and text.startswith(("<(", ">("), start)):
            self._at += 2
            command.substitutes = True
            inner = self._list(")")
            if text[start] == ">":  # Unlike the others, it writes where the line does.
                command.inner += inner
            else:
                command.substituted += inner
        elif text[start] == "`" or (not quoted and text.startswith("$'", start)):
            quote = "`" if text[start] == "`" else "'"
            command.substitutes |= quote == "`"
            self._at = text.index(quote, start) + 1
            while not self._take((quote,)):
                if self._at >= len(text):
                    raise Unparsable("a quote is not closed")
                self._at += 2 if text[self._at] == "\\" else 1
            command.backquoted += f" {text[start + 1 : self._at - 1]}" * (quote == "`")
        else:
            return False
        return True

    def _skip_balanced(self, opening: str, closing: str, command: Command) -> None:
        self._descend(1)
        self._at += 1
        while not self._take((closing,)):
            if self._at >= len(self.text):
                raise Unparsable(f"`{closing}` is missing")
            char = self.text[self._at]
            if char == opening and opening != "{":
                self._skip_balanced(opening, closing, command)
            elif char == '"':
                self._double_quoted(Word(self._at), command)
            elif char == "'":
                self._at = self._find("'", self._at + 1) + 1
            elif not self._expansion(command, quoted=False):
                self._at += 2 if char == "\\" else 1
        self._descend(-1)

    def _skip_words_through(self, last: str, command: Command) -> None:
        while True:
            self._skip_space(newlines=True)
            if self._at >= len(self.text):
                raise Unparsable(f"`{last}` is missing")
            if self.text[self._at] in _WORD_ENDS:
                self._at += 1
            elif self.text[self._at : self._word(command).end] == last:
                return

    def _skip_case_pattern(self) -> None:
        while not self._take((")",)):
            if not self._take(("(", "|")):
                self._word(Command())
            self._skip_space()

    def _skip_space(self, newlines: bool = False) -> None:
        text = self.text
        while self._at < len(text):
            char = text[self._at]
            if char in " \t":
                self._at += 1
            elif text.startswith("\\\n", self._at):
                self._at += 2
            elif char == "#":
                self.comments.append(text[self._at :].partition("\n")[0])
                self._at += len(self.comments[-1])
            elif char == "\n" and newlines:
                self._at += 1
                self._skip_heredoc_bodies()
            else:
                return

    def _skip_heredoc_bodies(self) -> None:
        for delimiter, indented in self._heredocs:
            while self._at < len(self.text):
                end = self.text.find("\n", self._at) + 1 or len(self.text)
                line, self._at = self.text[self._at : end].removesuffix("\n"), end
                if (line.lstrip("\t") if indented else line) == delimiter:
                    break
                if line.endswith("\\") and self.text.startswith(delimiter, end):
                    raise Unparsable("the end of a heredoc is unclear")
        self._heredocs = []

    def _peek_word(self) -> str:
        end = self._at
        while end < len(self.text) and self.text[end] not in _WORD_ENDS and end - self._at < 10:
            end += 1
        return self.text[self._at : end]

    def _take(self, options: tuple[str, ...]) -> str:
        for option in options:
            if self.text.startswith(option, self._at):
                self._at += len(option)
                return option
        return ""

    def _find(self, quote: str, start: int) -> int:
        end = self.text.find(quote, start)
        if end < 0:
            raise Unparsable("a quote is not closed")
        return end

    def _descend(self, step: int) -> None:
        self._depth += step
        if self._depth > MAX_NESTING:
            raise Unparsable(f"it is nested more than {MAX_NESTING} deep")
