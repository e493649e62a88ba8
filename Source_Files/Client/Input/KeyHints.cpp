#include "Client/Input/KeyHints.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "Core/Text.h"

namespace talus {
namespace {

struct KeyMention {
    std::string_view words;
    /// The words name the first default button of each of these actions.
    std::vector<Action> actions;
};

/// The page's words, each with one space on either side.
std::string words_of(const StyledText& page) {
    std::string text;
    for (const TextRun& run : page) text += run.text;
    std::string words = " ";
    for (const std::string_view word : split(text, " \n.,:;()")) words.append(word) += ' ';
    return words;
}

/// Bindings go by key position, so on another layout the default key has another letter.
bool has_default_binding(Action action, const Bindings& bindings) {
    const Button defaults = Bindings().at(action, 0);
    return bindings.action_of(defaults) == action && label_of(defaults) == name_of(defaults);
}

}  // namespace

std::string key_hints(const StyledText& page, const Bindings& bindings, bool uses_pad) {
    const KeyMention mentions[] = {{"W A S D", {Action::forward, Action::left, Action::backward, Action::right}},
                                   {"E", {Action::use}},
                                   {"M", {Action::map}},
                                   {"left button", {Action::fire}},
                                   {"right button", {Action::fire2}},
                                   {"mouse wheel", {Action::next_weapon}}};
    const std::string words = words_of(page);
    std::string notes;
    for (const KeyMention& mention : mentions) {
        if (words.find(fmt::format(" {} ", mention.words)) == std::string::npos) continue;
        const bool is_true = std::ranges::all_of(
            mention.actions, [&](Action action) { return has_default_binding(action, bindings); });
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
