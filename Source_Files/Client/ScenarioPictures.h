// A scenario's pictures: those of its terminals, its chapter screens and its ending.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "Core/Image.h"
#include "Files/Wad/Wad.h"
#include "Platform/MacForks.h"

namespace talus {

class Scenario;
struct GameState;
struct Level;
struct TerminalState;

/// Files are read when a picture is first wanted. Nothing here throws: a damaged picture counts as missing, with a
/// warning on standard error.
class ScenarioPictures {
public:
    explicit ScenarioPictures(std::shared_ptr<const Scenario> scenario);
    explicit ScenarioPictures(const GameState& game);

    /// What is shown before a level, if anything.
    std::optional<Image> chapter_screen(int level);
    /// What is shown after the last level.
    std::vector<Image> end_screens();
    /// Of the page that is being read, or null. It is the same pointer each time.
    std::shared_ptr<const Image> terminal_picture(const Level& level, const TerminalState& reading);

private:
    struct File {
        MacForks forks;
        /// Empty if the data fork is something else.
        Wad wad;
    };

    /// In the map, then the Images file, the application and the Shapes file; the deepest version first.
    std::optional<Image> find(int id);
    std::optional<Image> find_in_map(int id);
    std::optional<Image> find_in_file(const std::optional<std::string>& path, int id);
    const File& open(const std::string& path);
    std::optional<Image> marathon_1_logo();

    std::shared_ptr<const Scenario> scenario_;
    std::map<std::string, File> opened_;
    /// By ID; the logo has none.
    std::map<std::optional<int>, std::shared_ptr<const Image>> terminal_pictures_;
};

}  // namespace talus
