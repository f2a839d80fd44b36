#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <format>
#include <functional>
#include <limits>

#include "cli/commands.h"
#include "cli/terminal.h"
#include "machine/text.h"
#include "proof/session.h"
#include "service/installation.h"
#include "service/oracles/host.h"
#include "service/party.h"
#include "service/studio.h"

namespace zkm::cli {
namespace {

const std::string kPublicArgument = "--public-arg";

using Command = std::function<ExitStatus(const Options&, Report&)>;

template <class Number>
Number parse_count(std::string_view flag, const std::string& text) {
  const auto number = parse_number(text);
  if (!number || *number > std::numeric_limits<Number>::max()) {
    throw InputError(std::format("{} takes a whole number up to {}, not {}", flag,
                                 with_commas(std::numeric_limits<Number>::max()), quote(text)));
  }
  return static_cast<Number>(*number);
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "zkm " ZKM_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(
        "Exit status: 0 accepted, 1 not accepted, 2 bad input or usage, 3 the other party or the "
        "connection failed.");

    add_studio();
    add("build", "Write a program's image", build)
        .add_option("-o,--output", options_.output, "The .zkx file")
        ->type_name("FILE")
        ->required();
    add("disasm", "Print the zkasm that the protocol proves", disassemble)
        .add_option("-o,--output", options_.output, "Write it to this file instead")
        ->type_name("FILE");
    add_witness(add("run", "Run a program in the clear", run));

    CLI::App& prover = add("prove", "Prove that a program accepts a witness", prove);
    prover.add_option("--connect", options_.address, "The verifier; without it, one is started")
        ->type_name("HOST:PORT");
    add_witness(prover);

    CLI::App& verifier = add("verify", "Check one proof", verify);
    verifier.add_option("--listen", options_.address, "Where to wait for the prover")
        ->type_name("HOST:PORT")
        ->required();

    app_.add_subcommand("include-folder", "Print where zkm_oracle.h is")->callback([this] {
      command_ = [](const Options&, Report&) {
        return std::puts(include_folder().c_str()), ExitStatus::kAccepted;
      };
    });
  }

  // Nothing if there is a command to execute.
  std::optional<ExitStatus> parse(std::span<char*> words) {
    // What follows `--` is the program's own, and so is a fixed argument, whatever they look like.
    std::vector<std::string> options;
    for (auto word = words.begin() + 1; word != words.end(); ++word) {
      const std::string text = *word;
      if (text == "--") {
        options_.witness.arguments.assign(word + 1, words.end());
        break;
      }
      if (text.starts_with(kPublicArgument + '=')) {
        fix_argument(text.substr(kPublicArgument.size() + 1));
      } else if (text == kPublicArgument && word + 1 != words.end()) {
        fix_argument(*++word);
      } else {
        options.push_back(text);
      }
    }
    try {
      app_.parse(std::vector(options.rbegin(), options.rend()));
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? ExitStatus::kAccepted : ExitStatus::kBadInput;
    }
    if (command_) return std::nullopt;
    say(app_.help());
    return ExitStatus::kBadInput;
  }

  ExitStatus execute() {
    // A path that cannot be written should not cost a proof, nor an old report pass for a new one.
    Report report;
    const auto save_report = [&] {
      if (report_path_) write_result(*report_path_, to_json(report));
    };
    save_report();

    const Stopwatch stopwatch;
    ExitStatus status = ExitStatus::kPeerFailed;
    try {
      status = command_(options_, report);
    } catch (const CycleBoundExceeded& error) {
      say(std::format("not accepted: {}", error.what()));
      report.accepted = false;
      report.outcome = Outcome::kLimit;
      status = ExitStatus::kNotAccepted;
    } catch (const PeerError& error) {
      say(std::format("zkm: no verdict: {}", error.what()));
    } catch (const StatementMismatch& error) {
      say(std::format("zkm: no verdict: {}", error.what()));
    }
    if (!report.seconds) report.seconds = stopwatch.seconds();
    save_report();
    return status;
  }

 private:
  static void on_text(CLI::App& command, const std::string& flag, const std::string& type,
                      const std::string& group, const std::string& help,
                      const std::function<void(const std::string&)>& take) {
    command.add_option_function(flag, take, help)
        ->trigger_on_parse()
        ->type_name(type)
        ->group(group);
  }

  CLI::App& add(const std::string& name, const std::string& help, const Command& action) {
    CLI::App& command = *app_.add_subcommand(name, help);
    command.callback([this, action] { command_ = action; });
    command
        .add_option("PROGRAM", options_.program,
                    "A .c, .zkasm or .zkx file, a static RV32 ELF, or a folder with a zkm.json")
        ->type_name("")
        ->required();
    command.add_option("SOURCES", options_.overrides.sources, "More C files")->type_name("");
    command.add_option("--report", report_path_, "Write the results as JSON")->type_name("FILE");

    for (const auto& [flag, type, meaning] :
         {std::array<std::string, 3>{"-O", "LEVEL", "Optimise: 0, 1, 2 (the default), 3 or s"},
          {"-D", "NAME[=VALUE]", "Define a macro"},
          {"-I", "FOLDER", "Look for headers there too"}}) {
      on_text(command, flag, type, "C", meaning, [this, flag](const std::string& value) {
        options_.overrides.flags.push_back(flag + value);
      });
    }
    add_statement(command);
    return command;
  }

  void add_statement(CLI::App& command) {
    StatementSettings& settings = options_.overrides.statement;
    const auto add = [&](const std::string& flag, const std::string& type, const std::string& help,
                         const auto& take) {
      on_text(command, flag, type, "Statement", help, take);
    };
    add("--protocol", "NAME", "bubble", [&](const auto& text) { settings.protocol = text; });
    add("--memory", "WORDS", "The size of memory",
        [&](const auto& text) { settings.memory = parse_count<Word>("--memory", text); });
    add("--cycles", "N", "The cycle bound",
        [&](const auto& text) { settings.cycles = parse_count<Cycle>("--cycles", text); });
    add("--public", "FILE", "The public input",
        [&](const auto& text) { settings.public_input = std::filesystem::path(text); });
    add("--delay", "C", "BubbleCache's delay: 1/2 by default, or strict for BubbleRAM",
        [&](const auto& text) { settings.delay = parse_delay(text); });
    add("--register-delay", "C", "The same for the registers: strict by default",
        [&](const auto& text) { settings.register_delay = parse_delay(text); });
    add("--accept", "qed|exit|fault|abort",
        "Reaching QED (the default), exiting with 0, an access outside memory, or an abort or "
        "failed assertion",
        [&](const auto& text) { settings.accept = parse_accept(text); });
    add("--fault-in", "FUNCTION", "Accept a fault, and only in this function",
        [&](const auto& text) { settings.fault_in = text; });
    add("--also-faults", "KINDS",
        "Let these lead to a fault too: stack, unaligned, heap, unsupported",
        [&](const auto& text) { settings.also_faults = parse_also_faults(text); });
    add(kPublicArgument, "TEXT", "Fix the arguments; once for each",
        [this](const auto& text) { fix_argument(text); });
    command
        .add_flag_callback(
            "--no-args",
            [&] {
              if (settings.public_arguments)
                throw InputError("--no-args and --public-arg exclude each other");
              settings.public_arguments.emplace();
            },
            "Fix that there are none")

        ->group("Statement");
    add("--public-file", "[NAME=]FILE",
        "Fix a file, which the program sees as NAME; /dev/stdin fixes its input",
        [this](const auto& text) { fix_file(text); });
  }

  void fix_argument(const std::string& text) {
    auto& arguments = options_.overrides.statement.public_arguments;
    if (!arguments) arguments.emplace();
    arguments->push_back(text);
  }

  // Without a name, the program must find the file by the very path that the user typed.
  void fix_file(const std::string& text) {
    const std::size_t mark = text.find('=');
    const std::string name = text.substr(0, mark);
    const std::filesystem::path file = text.substr(mark == std::string::npos ? 0 : mark + 1);
    if (!options_.overrides.statement.public_files.emplace(name, file).second) {
      throw InputError(std::format("--public-file names {} twice", quote(name)));
    }
  }

  void add_witness(CLI::App& command) {
    WitnessSource& witness = options_.witness;
    const auto add = [&](const std::string& flag, const std::string& type, const std::string& help,
                         const auto& take) { on_text(command, flag, type, "Witness", help, take); };
    add("--witness", "NAME", "One of those in zkm.json; the first by default",
        [this](const auto& text) { options_.witness_name = text; });
    add("--stdin", "FILE", "Standard input; otherwise this command's own",
        [&](const auto& text) { witness.standard_input = std::filesystem::path(text); });
    add("--tape", "FILE", "Decimal or hex words for INPUT",
        [&](const auto& text) { witness.tape = std::filesystem::path(text); });
    add("--dir", "FOLDER", "The files that the program sees",
        [&](const auto& text) { witness.dir = text; });
    add("--keep", "FOLDER", "Save the files that the program writes there",
        [this](const auto& text) { options_.keep = text; });
    add("--oracle", "LIBRARY", "Link oracles: a shared library or its C source",
        [this](const auto& text) { options_.oracles.emplace_back(text); });
    command
        .add_flag("--trust", options_.trust,
                  "Run the project's own oracles, from now until they change")
        ->group("Witness");
    command.footer("The program's own arguments follow --.");
  }

  void add_studio() {
    CLI::App& studio = *app_.add_subcommand("studio", "Serve the IDE and print its address");
    studio.add_option("FOLDER", studio_.project, "The project; an example by default")
        ->type_name("");
    studio.add_option("--port", studio_.port, "The port; any free one by default")->type_name("N");
    studio.add_flag("--exit-with-stdin", studio_.exit_with_stdin, "Stop when standard input ends");
    studio.callback([this] {
      command_ = [this](const Options&, Report&) {
        return serve_studio(studio_), ExitStatus::kAccepted;
      };
    });

    app_.add_subcommand("oracle-host")->group("")->callback(serve_oracle_host);
    CLI::App& party = *app_.add_subcommand("party")->group("")->require_subcommand(1);
    party.add_subcommand("prover")->callback([] { serve_party(Role::kProver); });
    party.add_subcommand("verifier")->callback([] { serve_party(Role::kVerifier); });
    party.add_subcommand("trial")->add_option_function<std::array<std::string, 2>>(
        "FILES", [this](const auto& files) {
          command_ = [files](const Options&, Report& report) {
            return verify_trial(files[0], files[1], report);
          };
        });
  }

  CLI::App app_{"ZKM Studio: write, debug and prove zero-knowledge programs.", "zkm"};
  Command command_;
  Options options_;
  StudioOptions studio_;
  std::optional<std::filesystem::path> report_path_;
};

}  // namespace
}  // namespace zkm::cli

int main(int count, char** words) {
  using namespace zkm::cli;
  try {
    CommandLine command_line;
    const auto done = command_line.parse(std::span(words, count));
    return static_cast<int>(done ? *done : command_line.execute());
  } catch (const std::bad_alloc&) {
    say("zkm: this machine ran out of memory; lower --memory or --cycles");
  } catch (const std::exception& error) {
    say(std::format("zkm: {}", error.what()));
  }
  return static_cast<int>(ExitStatus::kBadInput);
}
