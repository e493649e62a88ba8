#include "GameWorld/Mechanisms/Terminals.h"

#include <utility>

#include "Files/Terminals/TerminalText.h"
#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Mechanisms/Mission.h"
#include "GameWorld/World/TickHooks.h"

namespace talus {
namespace {

constexpr int log_on_ticks = 60;
/// A scroll key repeats after being held this long.
constexpr int ticks_before_repeating = 8;

/// Whether a page stays until the player presses a key.
bool waits_for_reader(PageKind kind) {
    return kind == PageKind::information || kind == PageKind::checkpoint || kind == PageKind::picture;
}

/// How long a timed page is shown; 0 for any other page.
int ticks_shown(const TerminalPage& page) {
    if (page.kind == PageKind::log_on || page.kind == PageKind::log_off) return log_on_ticks;
    return page.kind == PageKind::static_noise ? std::max(page.parameter, 0) : 0;
}

Index section_for(const Terminal& terminal, MissionState mission) {
    const PageKind wanted = mission == MissionState::finished ? PageKind::finished
                            : mission == MissionState::failed ? PageKind::failed
                                                              : PageKind::unfinished;
    for (const PageKind kind : {wanted, PageKind::unfinished}) {
        const auto page = std::ranges::find(terminal.pages, kind, &TerminalPage::kind);
        if (page != terminal.pages.end()) return static_cast<Index>(page - terminal.pages.begin());
    }
    return none;
}

/// The greatest `first_line` that scrolling reaches: the one at which the last line is in view.
int last_first_line(const TerminalPage& page) {
    return std::max(count_of(wrapped_lines(page)) - lines_per_screen, 0);
}

class TerminalReader {
public:
    TerminalReader(World& world, Index player, TerminalState& reading)
        : world_(world), player_(player), reading_(reading) {}

    void raise_event(EventKind kind, Index subject = none) const {
        const Player& player = world_.players[player_];
        world_.events.push_back({kind, subject, {player.polygon, player.position, player.eye()}, player_});
    }

    /// Runs the following pages' commands, up to the first page that has something to show.
    void go_to_next_page() {
        while (++reading_.page < count_of(pages()) && page().kind != PageKind::end && !is_section(page().kind)) {
            if (waits_for_reader(page().kind) || ticks_shown(page()) > 0) return show(reading_.page, 0);
            if (page().kind == PageKind::sound) raise_event(EventKind::sound, page().parameter);
            if (page().kind == PageKind::tag) switch_tag(world_, page().parameter, true);
            if (teleport()) break;
        }
        close_terminal(world_, player_, reading_);
    }

    void page_forward() {
        if (reading_.first_line >= last_first_line(page())) return next_page_by_key();
        reading_.first_line += lines_per_screen;
        raise_event(EventKind::terminal_paged);
    }

    /// Skips command pages and timed pages.
    void page_back() {
        if (reading_.first_line > 0) {
            reading_.first_line = std::max(reading_.first_line - lines_per_screen, 0);
            return raise_event(EventKind::terminal_paged);
        }
        for (Index i = reading_.page - 1; i >= 0 && !is_section(pages()[i].kind); --i) {
            if (!waits_for_reader(pages()[i].kind)) continue;
            show(i, (last_first_line(pages()[i]) + lines_per_screen - 1) / lines_per_screen * lines_per_screen);
            return raise_event(EventKind::terminal_paged);
        }
    }

    /// `direction` is 1 for down, -1 for up and 0 for no key.
    void scroll(int direction, bool is_new_press) {
        const bool goes_on = direction != 0 && reading_.ticks_scrolling > 0;
        reading_.ticks_scrolling = is_new_press ? 1 : goes_on ? reading_.ticks_scrolling + 1 : 0;
        if (!is_new_press && reading_.ticks_scrolling <= ticks_before_repeating) return;
        if (direction < 0 ? reading_.first_line > 0 : reading_.first_line < last_first_line(page()))
            reading_.first_line += direction;
    }

    void advance_clock() {
        if (++reading_.ticks_on_page == ticks_shown(page())) go_to_next_page();
    }

private:
    const std::vector<TerminalPage>& pages() const { return world_.level.terminals[reading_.terminal].pages; }
    const TerminalPage& page() const { return pages()[reading_.page]; }

    void show(Index page, int first_line) {
        reading_.page = page;
        reading_.first_line = first_line;
        reading_.ticks_on_page = 0;
    }

    void next_page_by_key() {
        go_to_next_page();
        if (reading_.is_open()) raise_event(EventKind::terminal_paged);
    }

    /// Returns whether the page is a teleport. One with an invalid target only closes the terminal.
    bool teleport() {
        TeleportTarget& destination = world_.players[player_].teleport_to;
        const int where = page().parameter;
        if (page().kind == PageKind::level_teleport && where >= 0) destination = {.level = where};
        if (page().kind == PageKind::polygon_teleport && is_index_of(where, world_.level.polygons))
            destination = {.polygon = where};
        return page().kind == PageKind::level_teleport || page().kind == PageKind::polygon_teleport;
    }

    World& world_;
    Index player_;
    TerminalState& reading_;
};

}  // namespace

void open_terminal(World& world, Index player, Index side, TerminalState& reading) {
    TerminalReader reader(world, player, reading);
    const Index terminal = world.level.sides[side].panel_parameter;
    const Index section = is_index_of(terminal, world.level.terminals)
                              ? section_for(world.level.terminals[terminal], mission_of(world))
                              : none;
    if (section == none) return reader.raise_event(EventKind::panel_refused, side);

    reading = {.terminal = terminal, .side = side, .page = section, .held = ~std::uint32_t{0}};
    set_panel_state(world, side, true);
    reader.raise_event(EventKind::terminal_opened);
    reader.go_to_next_page();
}

void advance_terminal(World& world, const PlayerInput& input, Index player, TerminalState& reading) {
    if (!reading.is_open()) return;
    const PlayerInput pressed{.held = input.held & ~std::exchange(reading.held, input.held)};
    const auto scroll_of = [](const PlayerInput& keys) {
        return std::clamp(keys.axis(ActionFlag::backward, ActionFlag::forward) +
                              keys.axis(ActionFlag::look_down, ActionFlag::look_up),
                          -1, 1);
    };
    TerminalReader reader(world, player, reading);
    if (pressed.holds(ActionFlag::map)) {
        close_terminal(world, player, reading);
    } else if (pressed.holds(ActionFlag::action) || pressed.holds(ActionFlag::fire) ||
               pressed.holds(ActionFlag::turn_right) || pressed.holds(ActionFlag::right)) {
        reader.page_forward();
    } else if (pressed.holds(ActionFlag::turn_left) || pressed.holds(ActionFlag::left)) {
        reader.page_back();
    } else {
        reader.scroll(scroll_of(input), scroll_of(pressed) != 0);
        reader.advance_clock();
    }
}

void close_terminal(World& world, Index player, TerminalState& reading) {
    if (!reading.is_open()) return;
    set_panel_state(world, reading.side, false);
    TerminalReader(world, player, reading).raise_event(EventKind::terminal_closed);
    const Index side = std::exchange(reading, {}).side;
    if (world.hooks != nullptr) world.hooks->panel_left(world, player, side);
}

}  // namespace talus
