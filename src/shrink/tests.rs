//! Text reduction, with validators and bugs that run in this process.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::passes::reduce;
use super::reducer::{Best, Reducer, Trial};
use crate::base::Random;

/// How many items an input starts with.
const N: i64 = 600;
const BILLION: i64 = 1_000_000_000;

/// A strict reader, whose `None` refuses the input.
struct Reader<'a>(std::str::Lines<'a>);

impl<'a> Reader<'a> {
    fn text(&mut self, length: i64) -> Option<&'a str> {
        self.0.next().filter(|line| line.len() as i64 == length)
    }

    fn any(&mut self) -> Option<Vec<i64>> {
        self.0.next()?.split_terminator(' ').map(|word| word.parse().ok()).collect()
    }

    fn list(&mut self, length: i64, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        self.any().filter(|list| list.len() as i64 == length && list.iter().all(|value| range.contains(value)))
    }

    fn row<const K: usize>(&mut self, range: RangeInclusive<i64>) -> Option<[i64; K]> {
        self.list(K as i64, range)?.try_into().ok()
    }

    fn rows<const K: usize>(&mut self, count: i64, range: RangeInclusive<i64>) -> Option<Vec<[i64; K]>> {
        (0..count).map(|_| self.row(range.clone())).collect()
    }

    /// A tree on the vertices from `first`.
    fn tree(&mut self, vertices: i64, first: i64) -> Option<Vec<[i64; 2]>> {
        self.rows(vertices - 1, first..=vertices - 1 + first).filter(|edges| components(vertices, edges) == 1)
    }
}

fn components(vertices: i64, edges: &[[i64; 2]]) -> i64 {
    let mut parents = Vec::from_iter(0..=vertices as usize);
    let joins = edges.iter().filter(|edge| {
        let [one, other] = edge.map(|end| {
            std::iter::successors(Some(end as usize), |&at| Some(parents[at]).filter(|&up| up != at)).last().unwrap()
        });
        parents[one.max(other)] = one.min(other);
        one != other
    });
    vertices - joins.count() as i64
}

fn is_simple(edges: &[[i64; 2]]) -> bool {
    let mut seen = HashSet::new();
    edges.iter().all(|&[u, v]| u != v && seen.insert((u.min(v), u.max(v))))
}

fn greatest_degree(edges: &[[i64; 2]]) -> usize {
    let mut ends = edges.concat();
    ends.sort();
    ends.chunk_by(PartialEq::eq).map(<[_]>::len).max().unwrap_or(0)
}

fn line(values: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(values.into_iter().map(|value| value.to_string())).join(" ") + "\n"
}

fn list(random: &mut Random, length: i64, range: RangeInclusive<i64>) -> String {
    line((0..length).map(|_| random.range(range.clone())))
}

fn letters(random: &mut Random, length: i64, alphabet: &str) -> String {
    (0..length).map(|_| char::from(random.pick(alphabet.as_bytes()))).chain(['\n']).collect()
}

fn times(count: i64, make: impl FnMut(i64) -> String) -> String {
    (0..count).map(make).collect()
}

fn shuffled(random: &mut Random, values: impl IntoIterator<Item = i64>) -> Vec<i64> {
    let mut values = Vec::from_iter(values);
    random.shuffle(&mut values);
    values
}

fn tree(random: &mut Random, vertices: i64, first: i64) -> String {
    let labels = shuffled(random, first..first + vertices);
    let order = shuffled(random, 1..vertices);
    order.into_iter().map(|child| line([labels[random.index(child as usize)], labels[child as usize]])).collect()
}

/// Under several seeds, the made input shrinks to at most so many bytes. `fails` reads an input, and says
/// whether the bug shows.
#[track_caller]
fn assert_shrinks(
    bytes: usize,
    make: impl Fn(&mut Random) -> String,
    fails: impl Fn(&mut Reader) -> Option<bool> + Sync,
) {
    let judge = |text: &[u8]| {
        let mut reader = Reader(str::from_utf8(text).unwrap().lines());
        fails(&mut reader).filter(|_| reader.0.next().is_none())
    };
    for seed in 0..2 {
        let input = make(&mut Random::for_test(seed)).into_bytes();
        assert_eq!(judge(&input), Some(true), "the start must fail");
        let test = |text: &[u8], _: &Best| {
            Ok(match judge(text) {
                None => Trial::Refused,
                Some(false) => Trial::Passed { effort: 1 },
                Some(true) => Trial::Failed { effort: 1, subtask: 1, failure: () },
            })
        };
        let mut reducer = Reducer::new(input, 1, 2000, &test);
        reduce(&mut reducer);
        let shrunk = String::from_utf8_lossy(&reducer.best.input);
        assert!(shrunk.len() <= bytes && !reducer.is_over(), "seed {seed} gives:\n{shrunk}");
        assert_eq!(judge(shrunk.as_bytes()), Some(true));
    }
}

#[test]
fn a_list_whose_sum_overflows() {
    let make = |random: &mut Random| line([N]) + &list(random, N, 1..=BILLION);
    assert_shrinks(36, make, |input| {
        let [n] = input.row(1..=N)?;
        Some(input.list(n, 1..=BILLION)?.iter().sum::<i64>() > i32::MAX.into())
    });
}

#[test]
fn parallel_lists_beside_a_count_that_bounds_another() {
    let make = |random: &mut Random| line([N, N / 2]) + &times(2, |_| list(random, N, 1..=BILLION));
    assert_shrinks(16, make, |input| {
        let [n, k] = input.row(1..=N)?;
        let (a, b) = (input.list(n, 1..=BILLION)?, input.list(n, 1..=BILLION)?);
        (k <= n).then(|| k > 1 && a.iter().zip(b).any(|(a, b)| *a > 50 * b))
    });
}

#[test]
fn cases_that_fail_only_after_another() {
    let case = |random: &mut Random| {
        let n = random.range(1..=30);
        line([n]) + &list(random, n, 1..=1000)
    };
    assert_shrinks(
        16,
        |random| line([60]) + &times(60, |_| case(random)),
        |input| {
            let [cases] = input.row(1..=N)?;
            let lists = (0..cases).map(|_| input.row(1..=N).and_then(|[n]| input.list(n, 1..=1000)));
            Some(lists.collect::<Option<Vec<_>>>()?.windows(2).any(|pair| pair[0].len() > pair[1].len()))
        },
    );
}

#[test]
fn cases_of_trees_with_queries() {
    let case = |random: &mut Random| {
        let (n, q) = (random.range(2..=60), random.range(1..=20));
        line([n]) + &tree(random, n, 1) + &line([q]) + &times(q, |_| list(random, 2, 1..=n))
    };
    assert_shrinks(
        24,
        |random| line([12]) + &times(12, |_| case(random)),
        |input| {
            let [cases] = input.row(1..=N)?;
            (0..cases).try_fold(false, |fails, _| {
                let [n] = input.row(1..=N)?;
                let (edges, [q]) = (input.tree(n, 1)?, input.row(1..=N)?);
                Some(input.rows(q, 1..=n)?.iter().any(|[u, v]| u != v) && greatest_degree(&edges) > 2 || fails)
            })
        },
    );
}

#[test]
fn cases_up_to_a_closing_zero() {
    let make = |random: &mut Random| times(30, |n| line([n + 2]) + &times(n + 2, |_| list(random, 2, 1..=999))) + "0\n";
    assert_shrinks(16, make, |input| {
        let mut fails = false;
        while let [n @ 1..=N] = input.row(0..=N)? {
            fails |= input.rows::<2>(n, 1..=999)?.iter().any(|[a, b]| a + b > 1800);
        }
        Some(fails)
    });
}

#[test]
fn grids_of_letters() {
    for (rows, columns) in [(40, 40), (30, 70)] {
        let make = |random: &mut Random| line([rows, columns]) + &times(rows, |_| letters(random, columns, "..#"));
        assert_shrinks(12, make, |input| {
            let [rows, columns] = input.row(1..=N)?;
            let grid = (0..rows).map(|_| input.text(columns)).collect::<Option<Vec<_>>>()?;
            Some(
                grid.windows(2)
                    .any(|pair| pair[0].match_indices("###").any(|(at, _)| pair[1][at..].starts_with(".#."))),
            )
        });
    }
}

#[test]
fn a_square_matrix() {
    let make = |random: &mut Random| line([40]) + &times(40, |_| list(random, 40, -99..=99));
    assert_shrinks(10, make, |input| {
        let [n] = input.row(1..=N)?;
        let matrix = (0..n).map(|_| input.list(n, -99..=99)).collect::<Option<Vec<_>>>()?;
        Some((1..n as usize).any(|row| matrix[row][0] > matrix[0][row]))
    });
}

#[test]
fn a_grid_of_numbers_with_cells_to_look_up() {
    let make = |random: &mut Random| {
        let grid = times(30, |_| list(random, 45, 0..=999));
        line([30, 45, 50]) + &grid + &times(50, |_| line([random.range(1..=30), random.range(1..=45)]))
    };
    assert_shrinks(24, make, |input| {
        let [rows, columns, q] = input.row(1..=N)?;
        let grid = (0..rows).map(|_| input.list(columns, 0..=999)).collect::<Option<Vec<_>>>()?;
        let position = |[row, column]: [i64; 2]| grid.get(row as usize - 1)?.get(column as usize - 1);
        input.rows(q, 1..=N)?.into_iter().try_fold(false, |fails, at| Some(position(at)? % 100 > 90 || fails))
    });
}

#[test]
fn strings_with_their_lengths() {
    let make = |random: &mut Random| line([N, N]) + &letters(random, N, "abc") + &letters(random, N, "01");
    assert_shrinks(13, make, |input| {
        let [n, m] = input.row(1..=N)?;
        Some(input.text(n)?.contains("abca") & input.text(m)?.contains("101"))
    });
}

#[test]
fn brackets_that_must_stay_balanced() {
    let make = |random: &mut Random| {
        let mut brackets = String::new();
        (0..N).for_each(|_| brackets.insert_str(random.index(brackets.len() + 1), "()"));
        line([2 * N]) + &brackets + "\n"
    };
    assert_shrinks(12, make, |input| {
        let [n] = input.row(1..=2 * N)?;
        let brackets = input.text(n)?;
        let depth =
            brackets.bytes().try_fold(0_u32, |depth, it| depth.checked_add_signed(if it == b'(' { 1 } else { -1 }));
        (depth == Some(0)).then(|| brackets.contains("((()"))
    });
}

#[test]
fn ranges_of_every_convention() {
    // The least left end, how far the right one is past it at least, and its greatest value less N.
    for (first, gap, last) in [(0, 1, 0), (1, 0, 0), (0, 0, -1)] {
        let query = |random: &mut Random| {
            let left = random.range(first..=N + last - gap);
            line([left, random.range(left + gap..=N + last)])
        };
        let make = |random: &mut Random| line([N, N]) + &list(random, N, 0..=BILLION) + &times(N, |_| query(random));
        assert_shrinks(60, make, |input| {
            let [n, q] = input.row(1..=N)?;
            let values = input.list(n, 0..=BILLION)?;
            input.rows(q, first..=n + last)?.into_iter().try_fold(false, |fails, [left, right]| {
                let sum = || values[(left - first) as usize..=(right - first - gap) as usize].iter().sum::<i64>();
                (left + gap <= right).then(|| fails || sum() > i32::MAX.into())
            })
        });
    }
}

#[test]
fn queries_of_two_types() {
    let query = |random: &mut Random| match (random.range(1..=N), random.chance(1, 2)) {
        (at, true) => line([1, at, random.range(1..=BILLION)]),
        (at, false) => line([2, at, random.range(at..=N.min(at + 5))]),
    };
    let make = |random: &mut Random| line([N, 400]) + &list(random, N, 1..=BILLION) + &times(400, |_| query(random));
    assert_shrinks(22, make, |input| {
        let [n, q] = input.row(1..=N)?;
        input.list(n, 1..=BILLION)?;
        let mut updated = Vec::new();
        input.rows(q, 1..=BILLION)?.into_iter().try_fold(false, |fails, query| match query {
            [1, at, _] if at <= n => {
                updated.push(at);
                Some(fails)
            }
            [2, left, right] if left <= right && right <= n => Some(fails || left < right && updated.contains(&right)),
            _ => None,
        })
    });
}

#[test]
fn a_long_cycle_in_a_simple_graph() {
    for first in [0, 1] {
        let make = |random: &mut Random| {
            let labels = shuffled(random, first..first + N);
            let order = shuffled(random, 0..N).into_iter();
            line([N, N]) + &String::from_iter(order.map(|at| line([at, (at + 1) % N].map(|at| labels[at as usize]))))
        };
        assert_shrinks(20, make, |input| {
            let [n, m] = input.row(1..=N)?;
            let edges = input.rows(m, first..=n - 1 + first)?;
            is_simple(&edges).then(|| m > 3 && m + components(n, &edges) > n)
        });
    }
}

#[test]
fn a_ring_that_must_stay_closed_and_thick_in_one_place() {
    let make = |random: &mut Random| {
        let labels = shuffled(random, 0..N);
        let ends = |edge: i64| [edge / 2, (edge / 2 + 1 + edge % 2) % N].map(|at| labels[at as usize]);
        line([N, 2 * N]) + &String::from_iter(shuffled(random, 0..2 * N).into_iter().map(|edge| line(ends(edge))))
    };
    assert_shrinks(70, make, |input| {
        let [n, m] = input.row(1..=2 * N)?;
        let edges = input.rows(m, 0..=n - 1)?;
        let without = |vertex| Vec::from_iter(edges.iter().copied().filter(|edge| !edge.contains(&vertex)));
        let is_ring = || (0..n.min(12)).all(|vertex| components(n, &without(vertex)) == 2);
        is_simple(&edges).then(|| n >= 6 && 2 * m >= 3 * n && is_ring())
    });
}

#[test]
fn a_connected_weighted_graph_with_two_ends_in_its_header() {
    let make = |random: &mut Random| {
        let edges = tree(random, N, 0) + &times(N / 2, |_| list(random, 2, 0..=N - 1));
        let weighted = edges.lines().map(|edge| format!("{edge} {}\n", random.range(0..=100)));
        line([N, N - 1 + N / 2, 17, 400, N]) + &String::from_iter(weighted)
    };
    assert_shrinks(26, make, |input| {
        let [n, m, from, to, k] = input.row(0..=2 * N)?;
        let rows = input.rows::<3>(m, 0..=N)?;
        let edges = Vec::from_iter(rows.iter().map(|&[u, v, _]| [u, v]));
        let is_valid = edges.concat().iter().chain([&from, &to]).all(|&end| end < n) && components(n, &edges) == 1;
        is_valid.then(|| from != to && k > 1 && m >= n && rows.iter().any(|row| row[2] > 90))
    });
}

#[test]
fn trees_with_a_value_in_each_vertex() {
    for first in [0, 1] {
        let make = |random: &mut Random| line([N]) + &list(random, N, 1..=BILLION) + &tree(random, N, first);
        assert_shrinks(32, make, |input| {
            let [n] = input.row(1..=N)?;
            let (values, edges) = (input.list(n, 1..=BILLION)?, input.tree(n, first)?);
            Some(
                greatest_degree(&edges) > 3
                    && values.iter().any(|value| value % 50 == 7 && *value < 100 || *value > BILLION / 2)
                    && n > 1,
            )
        });
    }
}

#[test]
fn parent_arrays() {
    for first in [0, 1] {
        let make = |random: &mut Random| line([N]) + &line((1..N).map(|child| random.range(0..=child - 1) + first));
        assert_shrinks(12, make, |input| {
            let [n] = input.row(1..=N)?;
            let mut depths = vec![0];
            for parent in input.list(n - 1, first..=N)? {
                depths.push(depths.get((parent - first) as usize)? + 1);
            }
            Some(depths.contains(&5))
        });
    }
}

#[test]
fn a_permutation_keeps_its_pattern_or_its_cycles() {
    let has_pattern: fn(&[i64]) -> bool =
        |list| list.windows(4).any(|it| it[1] < it[3] && it[3] < it[0] && it[0] < it[2]);
    let has_cycle: fn(&[i64]) -> bool =
        |list| std::iter::successors(Some(list[0]), |&at| (at != 1).then(|| list[at as usize - 1])).count() > 3;
    for fails in [has_pattern, has_cycle] {
        assert_shrinks(
            10,
            |random| line([N]) + &line(shuffled(random, 1..=N)),
            |input| {
                let [n] = input.row(1..=N)?;
                let values = input.list(n, 1..=n)?;
                (HashSet::<_>::from_iter(&values).len() == values.len()).then(|| fails(&values))
            },
        );
    }
}

#[test]
fn adjacency_lists() {
    let make = |random: &mut Random| {
        line([200]) + &times(200, |at| format!("{} {}", at % 4 + 1, list(random, at % 4 + 1, 1..=200)))
    };
    assert_shrinks(16, make, |input| {
        let [n] = input.row(1..=N)?;
        let is_valid = |row: &Vec<i64>| {
            row.first() == Some(&(row.len() as i64 - 1)) && row[1..].iter().all(|it| (1..=n).contains(it))
        };
        let rows = (0..n).map(|_| input.any().filter(is_valid)).collect::<Option<Vec<_>>>()?;
        Some((1..).zip(&rows).any(|(from, row)| row[1..].iter().any(|&to| to != from && rows[to as usize - 1][0] > 1)))
    });
}

#[test]
fn lines_that_nothing_counts() {
    assert_shrinks(
        6,
        |random| times(N, |at| list(random, at % 7 + 1, 1..=999)),
        |input| {
            let rows = input.0.clone().map(|_| input.any()).collect::<Option<Vec<_>>>()?;
            Some(rows.iter().any(|row| row.len() > 1 && row[0] > 990))
        },
    );
}

#[test]
fn a_tie_that_only_a_long_sort_turns_round() {
    let make = |_: &mut Random| line([N]) + &times(N, |at| line([at / 2, at]));
    assert_shrinks(10, make, |input| {
        let [n] = input.row(1..=N)?;
        let rows = input.rows::<2>(n, 0..=N)?;
        Some(
            rows.windows(2)
                .any(|pair| pair[0][0] == pair[1][0] && (pair[0][1] > pair[1][1] || n > 16 && pair[0][1] < pair[1][1])),
        )
    });
}

#[test]
fn cases_after_blank_lines() {
    let case = |random: &mut Random| format!("\n{}{}", line([9, 7]), times(7, |_| list(random, 2, 0..=8)));
    assert_shrinks(
        16,
        |random| line([40]) + &times(40, |_| case(random)),
        |input| {
            let [cases] = input.row(1..=N)?;
            (0..cases).try_fold(false, |fails, _| {
                let (_, [n, m]) = (input.text(0)?, input.row(1..=N)?);
                let edges = input.rows(m, 0..=n - 1)?;
                Some(fails || edges.iter().any(|&[u, v]| u < v && edges.contains(&[v, u])))
            })
        },
    );
}

#[test]
fn cases_of_grids_with_a_wall_around_one_start() {
    let case = |random: &mut Random| {
        let (rows, columns) = (random.range(10..=20), random.range(10..=20));
        let wall = "#".repeat(columns as usize) + "\n";
        let mut inside = times(rows - 2, |_| format!("#{}#\n", letters(random, columns - 2, "..#").trim_end()));
        inside.replace_range(3 * wall.len() + 4..3 * wall.len() + 5, "S");
        line([rows, columns]) + &wall + &inside + &wall
    };
    assert_shrinks(
        24,
        |random| line([9]) + &times(9, |_| case(random)),
        |input| {
            let [cases] = input.row(1..=N)?;
            (0..cases).try_fold(false, |fails, _| {
                let [rows, columns] = input.row(3..=N)?;
                let grid = (0..rows).map(|_| input.text(columns)).collect::<Option<Vec<_>>>()?;
                let is_walled = grid.iter().all(|row| row.starts_with('#') && row.ends_with('#'))
                    && [grid[0], grid[grid.len() - 1]].concat().bytes().all(|position| position == b'#');
                (is_walled && grid.concat().matches('S').count() == 1).then(|| fails || grid.concat().contains("S."))
            })
        },
    );
}

#[test]
fn a_graph_whose_three_counts_are_equal() {
    let make = |random: &mut Random| {
        let edges = times(N, |_| line([random.range(1..=N), random.range(1..=N), random.range(1..=BILLION)]));
        line([N, N, N]) + &list(random, N, 1..=N) + &edges + &times(N, |_| list(random, 2, 1..=N))
    };
    assert_shrinks(34, make, |input| {
        let [n, m, q] = input.row(1..=N)?;
        input.list(n, 1..=N)?;
        let edges = Vec::from_iter(input.rows(m, 1..=BILLION)?.into_iter().map(|[u, v, _]| [u, v]));
        let queries = input.rows(q, 1..=n)?;
        let is_far = |&[u, v]: &[i64; 2]| {
            u != v
                && edges.iter().any(|first| {
                    first[0] == u
                        && first[1] != v
                        && edges.iter().any(|it| it[0] == first[1] && it[1] != u && first[1] != u)
                })
        };
        edges.concat().iter().all(|&end| end <= n).then(|| queries.iter().any(is_far))
    });
}

#[test]
fn a_tree_with_updates_and_path_queries() {
    let query = |random: &mut Random| match random.range(0..=1) {
        0 => line([0, random.range(0..=N - 1), random.range(0..=BILLION)]),
        _ => line([1, random.range(0..=N - 1), random.range(0..=N - 1)]),
    };
    let make = |random: &mut Random| {
        line([N, N]) + &list(random, N, 0..=BILLION) + &tree(random, N, 0) + &times(N, |_| query(random))
    };
    assert_shrinks(44, make, |input| {
        let [n, q] = input.row(1..=N)?;
        let (_, edges, queries) = (input.list(n, 0..=BILLION)?, input.tree(n, 0)?, input.rows(q, 0..=BILLION)?);
        let is_valid = queries.iter().all(|&[kind, u, v]| u < n && (kind == 0 || kind == 1 && v < n));
        let is_far = |u, v| u != v && !edges.contains(&[u, v]) && !edges.contains(&[v, u]);
        is_valid.then(|| {
            queries.windows(2).any(|pair| pair[0][0] == 0 && pair[1][0] == 1 && is_far(pair[1][1], pair[1][2]))
        })
    });
}

#[test]
fn a_bipartite_graph() {
    let make =
        |random: &mut Random| line([300, 500, N]) + &times(N, |_| line([random.range(0..=299), random.range(0..=499)]));
    assert_shrinks(18, make, |input| {
        let [left, right, m] = input.row(1..=N)?;
        let edges = input.rows(m, 0..=N)?;
        let is_path = |&[a, b]: &[i64; 2]| {
            edges.iter().any(|it| it[0] == a && it[1] != b) && edges.iter().any(|it| it[0] != a && it[1] == b)
        };
        edges.iter().all(|&[a, b]| a < left && b < right).then(|| edges.iter().any(is_path))
    });
}

#[test]
fn a_tree_as_two_lists_of_ends() {
    let make = |random: &mut Random| {
        let edges = tree(random, N, 1);
        line([N]) + &times(2, |end| line(edges.lines().map(|edge| edge.split(' ').nth(end as usize).unwrap())))
    };
    assert_shrinks(14, make, |input| {
        let [n] = input.row(2..=N)?;
        let (from, to) = (input.list(n - 1, 1..=n)?, input.list(n - 1, 1..=n)?);
        let edges = Vec::from_iter(from.into_iter().zip(to).map(<[i64; 2]>::from));
        (components(n, &edges) == 1).then(|| greatest_degree(&edges) > 2)
    });
}

#[test]
fn parents_in_any_order_with_a_marked_root() {
    let make = |random: &mut Random| {
        let (labels, mut parents) = (shuffled(random, 0..N), vec![-1; N as usize]);
        (1..N as usize).for_each(|child| parents[labels[child] as usize] = labels[random.index(child)]);
        line([N]) + &String::from_iter(parents.iter().map(|parent| line([*parent, random.range(1..=BILLION)])))
    };
    assert_shrinks(20, make, |input| {
        let [n] = input.row(1..=N)?;
        let rows = input.rows::<2>(n, -1..=BILLION)?;
        let edges = Vec::from_iter((0..).zip(&rows).map(|(child, row)| [child, row[0]]).filter(|edge| edge[1] >= 0));
        let is_tree = edges.len() as i64 == n - 1 && edges.iter().all(|edge| edge[1] < n) && components(n, &edges) == 1;
        is_tree.then(|| greatest_degree(&edges) > 2)
    });
}

#[test]
fn words_and_decimals() {
    let row = |random: &mut Random| {
        format!("{} {:.3}\n", letters(random, 12, "abcxyz").trim_end(), random.range(0..=99_999) as f64 / 1e3)
    };
    assert_shrinks(
        12,
        |random| line([N]) + &times(N, |_| row(random)),
        |input| {
            let [n] = input.row(1..=N)?;
            (0..n).try_fold(false, |fails, _| {
                let (word, weight) = input.0.next()?.split_once(' ')?;
                Some(weight.parse::<f64>().ok()? > 1.0 && word.contains("zz") || fails)
            })
        },
    );
}

#[test]
fn no_text_makes_it_panic_or_run_on() {
    let words = ["0", "1", "2", "3", "4", "-1", "ab", "(", "é", "1.50", "9223372036854775807", "-9223372036854775808"];
    for seed in 0..40 {
        let mut random = Random::for_test(seed);
        let variety = random.size(3..=words.len());
        let text =
            times(random.range(0..=7), |_| line((0..random.range(0..=4)).map(|_| random.pick(&words[..variety]))));
        let test = |text: &[u8], _: &Best| {
            let fails = blake3::hash(text).as_bytes()[0] < 10;
            Ok(if fails { Trial::Failed { effort: 1, subtask: 1, failure: () } } else { Trial::Passed { effort: 1 } })
        };
        let mut reducer = Reducer::new(text.clone().into(), 1, 100_000, &test);
        reduce(&mut reducer);
        assert!(reducer.best.input.len() <= text.len() && !reducer.is_over());
    }
}
