// The interface by which a talus-map command declares its options. It hides CLI11, which is slow to compile.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "Core/Program.h"
#include "Scenario/LevelSelection.h"
#include "Scenario/Scenario.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace talus {

/// Options are bound to variables by reference, so take those from `arguments`.
class Subcommand {
public:
    /// The command's work. Returns the exit status.
    using Body = std::function<int(Warnings&)>;

    explicit Subcommand(CLI::App& app) : app_(&app) {}

    /// Creates the value that holds the command's options. Call it once.
    template <typename Arguments>
    Arguments& arguments() {
        const auto made = std::make_shared<Arguments>();
        arguments_ = made;
        return *made;
    }

    /// A name without dashes is positional. `form` stands for the value in the help.
    Subcommand& text(const std::string& name, const std::string& form, std::string& value, const std::string& help);
    Subcommand& texts(const std::string& name, const std::string& form, std::vector<std::string>& values,
                      const std::string& help);
    Subcommand& flag(const std::string& name, bool& value, const std::string& help);
    Subcommand& integer(const std::string& name, int least, int most, int& value, const std::string& help);
    Subcommand& number(const std::string& name, double least, double most, double& value, const std::string& help);
    /// `value` becomes the word that was chosen.
    Subcommand& choice(const std::string& name, const std::vector<std::string>& words, std::string& value,
                       const std::string& help);
    /// An option that `parse` converts. An empty result is a usage error.
    template <typename Value, typename Parse>
    Subcommand& parsed(const std::string& name, const std::string& form, Value& value, const Parse& parse,
                       const std::string& help) {
        return option(name, form, help, [&value, read = parse](const std::string& written) {
            const auto result = read(written);
            if (result) value = *result;
            return result.has_value();
        });
    }
    /// Applies to the option that was added last.
    Subcommand& required();

    /// Adds `--level`, `--slopes` and `--no-slopes`.
    Subcommand& level_options(ScenarioOptions& scenario, std::optional<int>& level);
    /// Adds the positional map, and then `level_options`.
    Subcommand& map_options(ScenarioOptions& scenario, std::optional<int>& level);
    Subcommand& polygon_option(std::optional<Index>& polygon);

    Subcommand& footer(const std::string& text);
    void action(Body body) { body_ = std::move(body); }
    /// Rolls back any interrupted write beside the positional paths, and then calls the action.
    int run(Warnings& warnings) const;

private:
    Subcommand& option(const std::string& name, const std::string& form, const std::string& help,
                       const std::function<bool(const std::string&)>& store);

    CLI::App* app_;
    std::shared_ptr<void> arguments_;
    std::vector<const std::string*> positional_paths_;
    Body body_;
};

struct SubcommandEntry {
    const char* name;
    const char* summary;
    void (*define)(Subcommand&);
};

/// Parses the command line, and runs the command that it names. Returns the exit status.
int run_command(std::span<const SubcommandEntry> entries, int argc, const char* const* argv, Warnings& warnings);

/// The level that `--level` names, or else the map's first.
int chosen_level(const Scenario& scenario, std::optional<int> level);

std::optional<WorldVertex> parse_vertex(std::string_view text);

}  // namespace talus
