#include "Files/Terminals/TerminalCompiler.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "Core/Error.h"
#include "Core/Lexer.h"
#include "Core/Text.h"
#include "Files/Terminals/TerminalText.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

struct Directive {
    std::string_view name;
    PageKind kind;
    bool has_parameter;
};

constexpr std::array<Directive, 19> directives{{
    {"#logon", PageKind::log_on, true},
    {"#logoff", PageKind::log_off, true},
    {"#unfinished", PageKind::unfinished, false},
    {"#finished", PageKind::finished, false},
    {"#success", PageKind::finished, false},
    {"#failed", PageKind::failed, false},
    {"#failure", PageKind::failed, false},
    {"#information", PageKind::information, false},
    {"#end", PageKind::end, false},
    {"#interlevel teleport", PageKind::level_teleport, true},
    {"#intralevel teleport", PageKind::polygon_teleport, true},
    {"#checkpoint", PageKind::checkpoint, true},
    {"#sound", PageKind::sound, true},
    {"#movie", PageKind::movie, true},
    {"#track", PageKind::track, true},
    {"#pict", PageKind::picture, true},
    {"#camera", PageKind::camera, true},
    {"#static", PageKind::static_noise, true},
    {"#tag", PageKind::tag, true},
}};

constexpr int max_parameter = 32767;
/// The text that Marathon 1's `%r` expands to.
constexpr std::string_view colony_report = "No word has come from the colony.";

/// The number that a text starts with, after any spaces.
std::optional<int> leading_number(std::string_view text) {
    text = trimmed(text);
    const std::optional<std::int64_t> number = parse_integer(text.substr(0, text.find_first_not_of("-0123456789")));
    if (!number || *number < -max_parameter || *number > max_parameter) return std::nullopt;
    return static_cast<int>(*number);
}

/// Returns how many characters the `$` code at the start of `text` takes, or 0 if there is none.
std::size_t apply_code(std::string_view text, TerminalStyle& style) {
    if (text.size() < 2 || text[0] != '$') return 0;
    switch (text[1]) {
        case 'B':
        case 'b': style.bold = text[1] == 'B'; return 2;
        case 'I':
        case 'i': style.italic = text[1] == 'I'; return 2;
        case 'U':
        case 'u': style.underlined = text[1] == 'U'; return 2;
        case 'C':
            if (text.size() < 3 || text[2] < '0' || text[2] >= '0' + terminal_colour_count) return 0;
            style.colour = static_cast<std::uint8_t>(text[2] - '0');
            return 3;
        default: return 0;
    }
}

void append_line(std::string_view line, TerminalStyle& style, StyledText& text) {
    while (!line.empty()) {
        const std::size_t code = apply_code(line, style);
        if (code == 0) append_text(line.substr(0, 1), style, text);
        line.remove_prefix(std::max<std::size_t>(code, 1));
    }
    append_text("\n", style, text);
}

/// `line` is in Mac Roman. Styles are reset at the end of each line.
void append_marathon_1_line(std::string_view line, StyledText& text) {
    TerminalStyle style;
    while (!line.empty()) {
        std::size_t used = apply_code(line, style);
        if (used == 0) {
            const bool is_unknown_code = line.size() > 1 && line[0] == '$' && line[1] != 'C';
            used = is_unknown_code || line.starts_with("%r") || line.starts_with("%%") ? 2 : 1;
            if (!is_unknown_code)
                append_text(line.starts_with("%r") ? colony_report : from_mac_roman(line.substr(0, 1)), style,
                            text);
        }
        line.remove_prefix(used);
    }
    append_text("\n", style, text);
}

class TerminalCompiler {
public:
    explicit TerminalCompiler(SourceLocation first_line) : place_(std::move(first_line)) {}

    std::vector<Terminal> compile(std::string_view text) {
        for (Lexer lexer(place_.file, text); lexer.next_line(); ++place_.line) {
            if (!lexer.line().starts_with(';')) read(lexer.line());
        }
        if (opened_at_) {
            place_.line = *opened_at_;
            refuse("this terminal never ends", fmt::format("Add #ENDTERMINAL {}.", terminals_.size() - 1));
        }
        return terminals_;
    }

private:
    [[noreturn]] void refuse(std::string_view problem, std::string_view remedy) const {
        throw InputError(place_, problem, remedy);
    }

    void read(std::string_view line) {
        const std::string lower = lower_case(line);
        const auto starts_it = [&](const Directive& directive) { return lower.starts_with(directive.name); };
        const auto directive = std::ranges::find_if(directives, starts_it);
        if (lower.starts_with("#terminal")) return open(lower);
        if (!opened_at_) {
            if (trimmed(line).empty()) return;
            refuse(fmt::format("\"{}\" is outside any terminal", excerpt(line)),
                   fmt::format("Put #TERMINAL {} before it, or ; to make it a comment.", terminals_.size()));
        }
        std::vector<TerminalPage>& pages = terminals_.back().pages;
        if (lower.starts_with("#endterminal")) {
            opened_at_.reset();
        } else if (directive != directives.end()) {
            pages.push_back(page_for(*directive, std::string_view(lower).substr(directive->name.size())));
            style_ = {};
        } else if (!pages.empty()) {
            check_characters(line);
            append_line(line, style_, pages.back().text);
        } else if (!trimmed(line).empty()) {
            refuse("this text is on no page", "Put #UNFINISHED and then #INFORMATION before it.");
        }
    }

    void check_characters(std::string_view line) const {
        for (const std::string_view character : characters_of(line)) {
            if (character != "?" && to_mac_roman(character) == "?") {
                refuse(
                    fmt::format("a terminal cannot hold \"{}\"", character),
                    "Maps store text as Mac Roman, which has only Western European letters. Write it another way.");
            }
        }
    }

    void open(std::string_view line) {
        if (opened_at_) {
            refuse("a terminal starts inside another",
                   fmt::format("Put #ENDTERMINAL {} before it.", terminals_.size() - 1));
        }
        if (leading_number(line.substr(std::string_view("#terminal").size())) != count_of(terminals_)) {
            refuse(fmt::format("this should be #TERMINAL {}", terminals_.size()),
                   "Number the terminals from 0, with no gaps.");
        }
        terminals_.emplace_back();
        opened_at_ = place_.line;
    }

    TerminalPage page_for(const Directive& directive, std::string_view rest) const {
        TerminalPage page{directive.kind};
        if (!directive.has_parameter) return page;
        const bool may_lack_it = directive.kind == PageKind::log_on || directive.kind == PageKind::log_off;
        const std::optional<int> number = leading_number(rest);
        if (!number && !(may_lack_it && trimmed(rest).empty())) {
            refuse(fmt::format("{} needs a number", directive.name),
                   fmt::format("Follow it with a whole number of at most {}.", max_parameter));
        }
        page.parameter = number.value_or(0);
        if (rest.find("right") != std::string_view::npos) page.picture_alignment = PictureAlignment::right;
        if (rest.find("cent") != std::string_view::npos) page.picture_alignment = PictureAlignment::centre;
        return page;
    }

    SourceLocation place_;
    std::vector<Terminal> terminals_;
    /// The line number of the current #TERMINAL, until it ends.
    std::optional<int> opened_at_;
    TerminalStyle style_;
};

/// Maps each Marathon 1 directive to its page, followed by its checkpoint pages.
using Blocks = std::map<std::string_view, std::vector<TerminalPage>>;

Blocks read_blocks(std::string_view source) {
    constexpr std::array<std::string_view, 7> names{"#logon",   "#information", "#unfinished", "#checkpoint",
                                                    "#success", "#failure",     "#briefing"};
    Blocks blocks;
    std::vector<TerminalPage> dropped(1);
    std::vector<TerminalPage>* block = &dropped;
    bool takes_checkpoints = false;
    for (Lexer lexer("", source); lexer.next_line();) {
        const std::string_view line = lexer.line();
        if (!line.starts_with('#')) {
            if (!line.starts_with(';')) append_marathon_1_line(line, block->back().text);
            continue;
        }
        const std::string lower = lower_case(line);
        const auto name = std::ranges::find_if(names, [&](std::string_view n) { return lower.starts_with(n); });
        if (name == names.end())
            throw FormatError(fmt::format("\"{}\" is not a directive", excerpt(from_mac_roman(line))));
        const int number = leading_number(line.substr(name->size())).value_or(0);
        if (*name == "#checkpoint") {
            if (!takes_checkpoints) block = &dropped;
            block->push_back({PageKind::checkpoint, number});
        } else {
            block = &(blocks[*name] = {{PageKind::information, number}});
            takes_checkpoints = *name == "#information" || *name == "#unfinished";
        }
    }
    return blocks;
}

}  // namespace

std::vector<Terminal> compile_terminals(const std::string& file, std::string_view text, int first_line) {
    return TerminalCompiler({file, first_line}).compile(text);
}

Terminal compile_marathon_1_terminal(ByteView resource) {
    std::string source(resource.chars());
    std::ranges::replace(source, '\r', '\n');
    Blocks blocks = read_blocks(source);
    const auto has = [&](std::string_view name) { return !blocks[name].empty(); };
    const StyledText caption = has("#logon") ? blocks["#logon"].front().text : StyledText{};

    Terminal terminal{.is_marathon_1 = true};
    std::vector<TerminalPage>& pages = terminal.pages;
    const auto add_section = [&](PageKind kind, std::string_view first, std::string_view second) {
        pages.insert(pages.end(), {{kind}, {.kind = PageKind::log_on, .text = caption}});
        for (const std::string_view name : {first, second})
            pages.insert(pages.end(), blocks[name].begin(), blocks[name].end());
        pages.push_back({.kind = PageKind::log_off, .text = caption});
        if (second == "#briefing" && has(second))
            pages.push_back({PageKind::level_teleport, blocks[second].front().parameter});
        pages.push_back({PageKind::end});
    };
    add_section(PageKind::unfinished, "#information", "#unfinished");
    if (has("#success") || has("#briefing")) add_section(PageKind::finished, "#success", "#briefing");
    if (has("#failure")) add_section(PageKind::failed, "#failure", "#briefing");
    return terminal;
}

}  // namespace talus
