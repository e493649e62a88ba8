#include "Shell/App/Notices.h"

#include <fmt/core.h>

#include <utility>

#include "Client/Banners.h"

namespace talus {

void Notices::toast(std::string text) {
    constexpr double toast_seconds = 3;
    toast_ = std::move(text);
    toast_seconds_left_ = toast_seconds;
}

void Notices::draw_toast(Overlay& overlay, double seconds) {
    constexpr double fade_seconds = 0.5;
    if (toast_seconds_left_ <= 0) return;
    talus::draw_toast(overlay, toast_, static_cast<float>(toast_seconds_left_ / fade_seconds));
    toast_seconds_left_ -= seconds;
}

std::vector<std::string> Notices::print_new(const Warnings& warnings) {
    std::vector<std::string> messages;
    for (const std::string& message : warnings.messages()) {
        if (reported_.insert(message).second) fmt::print(stderr, "{}\n", messages.emplace_back(message));
    }
    return messages;
}

void Notices::show_new(Warnings& warnings, MenuPages& pages) {
    constexpr Index max_shown = 5;
    const std::vector<std::string> messages = print_new(std::exchange(warnings, {}));
    if (messages.empty()) return;
    std::string text;
    for (Index i = 0; i < std::min(count_of(messages), max_shown); ++i)
        text += (i > 0 ? "\n\n" : "") + format_for_screen(messages[i]);
    if (count_of(messages) > max_shown)
        text += fmt::format("\n\nAnother {} went to standard error.", count_of(messages) - max_shown);
    pages.message("Before you play", text, {{"Continue"}});
}

}  // namespace talus
