#include "commands/route_queries.hpp"

#include <algorithm>
#include <vector>

#include "commands/command.hpp"
#include "core/message.hpp"
#include "formats/queries/queries.hpp"
#include "formats/results/batch_writer.hpp"
#include "output/console.hpp"
#include "output/output.hpp"
#include "search/batch/router_pool.hpp"

namespace gridwalk::cli {
namespace {

using detail::BatchWriter;

/// Throws what the query would throw for a bad end, mostly without searching.
void vet(Router& router, Query query) {
  try {
    static_cast<void>(router.cost(query.from, query.from));
    static_cast<void>(router.cost(query.to, query.to));
  } catch (const Error&) {
    // The query itself names the end at fault. With `--nearest` it may even accept a blocked goal.
    static_cast<void>(router.cost(query.from, query.to));
  }
}

/// Reads and vets every row, so that a bad one is refused before anything is written.
std::vector<Query> load_queries(const std::string& path, Router& router, const std::optional<World>& world) {
  const detail::Input input = load(path);
  const auto cell_at = [&world](Point point) {
    return world ? world->to_cell(point) : Cell{static_cast<int>(point.x), static_cast<int>(point.y)};
  };
  std::vector<Query> queries;
  for (const auto& row :
       read_queries(input, world ? detail::QueryUnits::metres : detail::QueryUnits::cells)) {
    try {
      vet(router, queries.emplace_back(Query{cell_at(row.from), cell_at(row.to)}));
    } catch (const Error& error) {
      throw Error({input.name, row.line}, error.cause());
    }
  }
  return queries;
}

BatchWriter::Form form_of(Format format) {
  if (format == Format::json) return BatchWriter::Form::json;
  return format == Format::csv ? BatchWriter::Form::csv : BatchWriter::Form::text;
}

/// Answers go out in waves, so that memory stays bounded however many there are. A wave grows while its text
/// is small.
std::size_t next_wave(std::size_t wave, std::size_t bytes, std::size_t threads) {
  constexpr std::size_t most_bytes = std::size_t{4} << 20;
  constexpr std::size_t most_for_each_thread = 4096;
  return std::clamp(bytes < most_bytes * threads ? 2 * wave : wave / 2, threads,
                    most_for_each_thread * threads);
}

}  // namespace

void RouteQueries::declare(Flags& flags) {
  flags.text("--queries", "FILE",
             "Answer each row of a CSV file: from_x,from_y,to_x,to_y. - is standard input.", path_);
  flags.add("--threads", "N", "Threads for --queries. The default, or 0, is every core.",
            [this](const std::string& word) { threads_ = static_cast<int>(parse_integer(word, 0, 1024)); });
  flags.toggle("--cost-only", "With --queries, give each cost and skip building its route.", cost_only_);
  prepare_.declare(flags);
}

void RouteQueries::check(const Destination& destination) const {
  if (wanted()) {
    if (!destination.is_visual()) return;
    throw Error("--queries gives text, CSV or JSON. To draw or play a route, give it with --from and --to.");
  }
  if (threads_) throw Error("--threads is for --queries. Add --queries FILE, or leave it out.");
  if (cost_only_) throw Error("--cost-only is for --queries. Add --queries FILE, or leave it out.");
  if (prepare_.wanted()) {
    throw Error("--prepare, --memory and --work are for --queries. Add --queries FILE, or leave them out.");
  }
}

int RouteQueries::run(Router& router, const std::optional<World>& world,
                      const Destination& destination) const {
  const std::vector<Query> queries = load_queries(path_, router, world);
  Output output(destination.path);
  prepare_.apply(router);

  const BatchWriter writer(form_of(destination.format()), cost_only_, world);
  detail::RouterPool pool(router, threads_.value_or(0));
  Progress progress("running queries");
  output.write(writer.opening());
  for (std::size_t done = 0, wave = pool.threads(); done < queries.size();) {
    std::vector<std::string> answers(std::min(wave, queries.size() - done));
    pool.run(answers.size(), [&](Router& own, std::size_t i) {
      const Query query = queries[done + i];
      if (done + i > 0) answers[i] = writer.separator();
      if (cost_only_) {
        writer.append_cost(answers[i], query, own.cost(query.from, query.to));
      } else {
        writer.append_route(answers[i], query, own.find(query.from, query.to));
      }
    });
    std::size_t bytes = 0;
    for (const std::string& answer : answers) {
      output.write(answer);
      bytes += answer.size();
    }
    done += answers.size();
    wave = next_wave(wave, bytes, pool.threads());
    // On a terminal, the answers show the progress themselves.
    if (!output.is_terminal())
      progress.update(static_cast<double>(done) / static_cast<double>(queries.size()));
  }
  output.write(writer.closing());
  output.finish();
  return answered;
}

}  // namespace gridwalk::cli
