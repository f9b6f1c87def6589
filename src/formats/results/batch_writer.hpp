#pragma once

// The answers to a batch of queries, a line each.

#include <optional>
#include <string>

#include "gridwalk/batch.hpp"
#include "gridwalk/world.hpp"

namespace gridwalk::detail {

/// Makes the text of each answer separately, so that threads can share the work.
class BatchWriter {
 public:
  enum class Form { text, csv, json };

  /// With `world`, places and costs are in metres.
  BatchWriter(Form form, bool cost_only, const std::optional<World>& world)
      : form_(form), cost_only_(cost_only), world_(world) {}

  /// What goes before the first answer, between two, and after the last.
  [[nodiscard]] std::string_view opening() const;
  [[nodiscard]] std::string_view separator() const { return form_ == Form::json ? ",\n" : "\n"; }
  [[nodiscard]] std::string_view closing() const { return form_ == Form::json ? "\n]\n" : "\n"; }

  void append_route(std::string& text, Query query, const std::optional<Route>& route) const;
  void append_cost(std::string& text, Query query, std::optional<double> cost) const;

 private:
  /// `route` is null if there is none, or if only its cost is known.
  void append_text(std::string& text, Query query, std::optional<double> cost, const Route* route) const;
  void append_csv(std::string& text, Query query, std::optional<double> cost, const Route* route) const;
  void append_json(std::string& text, Query query, std::optional<double> cost, const Route* route) const;
  void append(std::string& text, Query query, std::optional<double> cost, const Route* route) const;
  void append_place(std::string& text, Cell cell, std::string_view between) const;
  void append_cells(std::string& text, const Route& route) const;

  Form form_;
  bool cost_only_;
  std::optional<World> world_;
};

}  // namespace gridwalk::detail
