#include "plan/TextBlock.h"

#include <algorithm>

#include "Files/Terminals/TerminalChunk.h"
#include "Files/Terminals/TerminalCompiler.h"
#include "MML/Xml/Xml.h"

namespace talus::plan {

void TextBlock::add(std::string_view text, int line) {
    const std::string_view words = text.substr(0, text.find_last_not_of(" \t") + 1);
    lines_.emplace_back(line, words.substr(words.starts_with(' ') ? 1 : 0));
}

std::string TextBlock::text_from(int first, std::string_view filler) const {
    std::string text;
    for (const auto& [line, words] : lines_) {
        while (first++ < line) text += filler;
        text.append(words).append("\n");
    }
    return text;
}

std::string TextBlock::as_mml() const {
    const std::string padded = text_from(1, "\n");
    const auto is_marathon = [](const XmlElement& root) { return root.name == "marathon"; };
    const std::vector<XmlElement> roots =
        lines_.empty() ? std::vector<XmlElement>{} : parse_xml(place_.file, ByteView(padded)).top.children;
    if (roots.empty() || !std::ranges::all_of(roots, is_marathon)) {
        throw InputError(place_, "`mml` needs a <marathon> element",
                         "Put it below, from <marathon> to </marathon>, with | before each line.");
    }
    return text_from(1, "");
}

Terminal TextBlock::as_terminal() const {
    const std::string source = "#TERMINAL 0\n" + text_from(place_.line + 1, ";\n") + "#ENDTERMINAL 0\n";
    const std::vector<Terminal> terminals =
        lines_.empty() ? std::vector<Terminal>{} : compile_terminals(place_.file, source, place_.line);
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
