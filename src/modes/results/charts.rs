//! Where the class started, and how good its guesses were in each round.

use hunch_session::together::{Bin, ClassTable, Share};
use hunch_text::{msg, replies};
use yew::prelude::*;

use crate::browser::words::{say, text};
use crate::widgets::chart::{Ink, labelled_bar};
use crate::widgets::figures::{self, count};

/// Under longer numbers than this, only the two ends of the histogram have room for theirs.
const LONGEST_LABEL: usize = 4;

pub fn view(table: &ClassTable) -> Html {
    let [_, title] = replies::method(table.board());
    let left_out = html! {
        if table.left_out() > 0 {
            <p class="quiet">{ say!("results-left-out", pupils = table.left_out()) }</p>
        }
    };
    html! {
        <div class="class-charts fit">
            if let Some(bins) = table.starts() {
                <div class="card starts">{ histogram(&bins) }{ left_out.clone() }</div>
            }
            <div class="card shares">
                <table>
                    <caption>{ say(&title) }</caption>
                    <tbody>
                        for (index, round) in table.shares().into_iter().enumerate() {
                            <tr><th scope="row">{ say!("round-number", number = index + 1) }</th><td>{ share(round) }</td></tr>
                        }
                    </tbody>
                </table>
                { left_out }
            </div>
        </div>
    }
}

/// A bar with its percentage, or a dash where no guess could be judged.
pub fn share(share: Share) -> Html {
    html! {
        if let Some(percent) = share.percent() {
            <span class="share">{ labelled_bar(Ink::Yours, say!("results-percent", percent = percent), percent.into(), 100) }</span>
        } else {
            { "–" }
        }
    }
}

fn histogram(bins: &[Bin]) -> Html {
    let most = bins.iter().map(|bin| bin.count).fold(1, u32::max);
    let ends = |bin: &Bin| [bin.numbers.min(), bin.numbers.max()].map(|end| end.to_string());
    let is_crowded = bins
        .iter()
        .flat_map(ends)
        .any(|end| end.len() > LONGEST_LABEL);
    let bar = |bin: &Bin| {
        let (height, [min, max]) = (bin.count * 100 / most, ends(bin));
        let top = format!("{}%", 100 - height);
        html! {
            <div>
                <svg>
                    <rect y={top.clone()} width="100%" height={format!("{height}%")} />
                    if bin.count > 0 {
                        <text key={bin.count} x="50%" y={top} dy="-0.25em">{ bin.count }</text>
                    }
                </svg>
                <small>{ text(min.clone()) }{ (max != min).then(|| text(max)) }</small>
            </div>
        }
    };
    let row = |bin: &Bin| {
        let span = say!(
            "number-span",
            min = bin.numbers.min(),
            max = bin.numbers.max()
        );
        vec![span, count(bin.count)]
    };
    let headings = vec![say!("results-first-guess"), say!("results-pupils")];
    html! {
        <>
            <h3>{ say!("results-starts") }</h3>
            <div class="histogram" role="img" aria-label={words!("results-first-guess")} dir="ltr" data-crowded={is_crowded.then_some("")}>
                { for bins.iter().map(bar) }
            </div>
            <details>
                <summary>{ say!("show-as-table") }</summary>
                { figures::table(msg!("results-starts"), headings, bins.iter().map(row).collect()) }
            </details>
        </>
    }
}
