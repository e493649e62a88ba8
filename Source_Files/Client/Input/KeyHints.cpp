#include "Client/Input/KeyHints.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "Core/Text.h"

namespace talus {
namespace {

struct Mention {
    std::string_view words;
    /// The first usual button of each is what the words mean.
    std::vector<Action> actions;
};

/// With one space before and after each word.
std::string words_of(const StyledText& page) {
    std::string text;
    for (const TextRun& run : page) text += run.text;
    std::string words = " ";
    for (const std::string_view word : split(text, " \n.,:;()")) words.append(word) += ' ';
    return words;
}

/// Keys go by their places, so another layout has other letters there.
bool is_as_usual(Action action, const Bindings& bindings) {
    const Button usual = Bindings().at(action, 0);
    return bindings.action_of(usual) == action && label_of(usual) == name_of(usual);
}

}  // namespace

std::string key_hints(const StyledText& page, const Bindings& bindings, bool uses_pad) {
    const Mention mentions[] = {{"W A S D", {Action::forward, Action::left, Action::backward, Action::right}},
                                {"E", {Action::use}},
                                {"M", {Action::map}},
                                {"left button", {Action::fire}},
                                {"right button", {Action::fire2}},
                                {"mouse wheel", {Action::next_weapon}}};
    const std::string words = words_of(page);
    std::string notes;
    for (const Mention& mention : mentions) {
        if (words.find(fmt::format(" {} ", mention.words)) == std::string::npos) continue;
        const bool is_true = std::all_of(mention.actions.begin(), mention.actions.end(),
                                         [&](Action action) { return is_as_usual(action, bindings); });
        if (is_true && !uses_pad) continue;
        notes += fmt::format("{}{} →", notes.empty() ? "" : "     ", mention.words);
        if (uses_pad && mention.actions.front() == Action::forward) {
            notes += " Stick";
            continue;
        }
        for (const Action action : mention.actions) notes += ' ' + bindings.prompt_for(action, uses_pad);
    }
    return notes;
}

}  // namespace talus
