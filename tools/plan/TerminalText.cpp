#include "plan/TerminalText.h"

#include "Files/TerminalChunk.h"
#include "Files/TerminalSource.h"

namespace talus::plan {

void TerminalText::add(std::string_view text, int line) {
    const std::string words(text.substr(0, text.find_last_not_of(" \t") + 1));
    // Comments stand in for the plan's other lines, so that errors name the right one.
    while (++last_line_ < line) source_ += ";\n";
    source_.append(words, words.starts_with(' ') ? 1 : 0).append("\n");
}

Terminal TerminalText::compile() const {
    const std::vector<Terminal> terminals =
        source_.empty()
            ? std::vector<Terminal>{}
            : compile_terminals(place_.file, "#TERMINAL 0\n" + source_ + "#ENDTERMINAL 0\n", place_.line);
    if (terminals.size() != 1) {
        throw InputError(place_, "`terminal` needs the text of one terminal",
                         "Put it below, with | before each line and without #TERMINAL.");
    }
    try {
        encode_terminals(terminals);
    } catch (const FormatError& error) {
        throw InputError(place_, error.what(), "Divide the text between two terminals.");
    }
    return terminals.front();
}

}  // namespace talus::plan
